import org.jspecify.annotations.NullMarked;

/** Captures pages through Playwright. */
@NullMarked
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // Playwright has only a module name.
module dev.mdb.playwright {
    requires transitive dev.mdb.cdp;
    requires transitive com.microsoft.playwright;
    requires com.google.gson;

    exports dev.mdb.playwright;

    provides dev.mdb.spi.CaptureBackend with
            dev.mdb.playwright.PlaywrightBackend;
}
