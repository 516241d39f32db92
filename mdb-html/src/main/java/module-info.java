import org.jspecify.annotations.NullMarked;

/** Converts HTML to bundles and markdown, with no browser and no network. */
@NullMarked
module dev.mdb.html {
    requires transitive dev.mdb.compiler;
    requires transitive org.jsoup;
    requires org.htmlunit.cssparser;

    exports dev.mdb.html;
}
