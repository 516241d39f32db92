package dev.mdb.html;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.spi.Addresses;
import dev.mdb.spi.CaptureFilter;
import dev.mdb.spi.HostPolicy;
import dev.mdb.spi.PageCompiler;
import java.util.List;
import java.util.Objects;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Does what {@link Html} does, with options. Immutable and thread-safe. */
public final class HtmlConverter {
    /** The name in the front matter. */
    private static final String BACKEND = "html";

    private static final String NO_ADDRESS = "about:blank";

    private final CaptureOptions capture;
    private final CompileOptions compile;
    private final HostPolicy policy;
    private final PageCompiler compiler;

    private HtmlConverter(Builder builder) {
        capture = builder.capture.toBuilder()
                .javaScript(false)
                .dataImages(builder.capture.dataImages() || builder.compile.dataImages())
                .build();
        compile = builder.compile;
        policy = builder.policy;
        compiler = builder.compiler;
    }

    /** Converts a {@linkplain CompileOptions#fragment() fragment} as it stands. An empty string gives an empty string. */
    public String toMarkdown(String html) {
        return compiler.compile(
                        toBundle(html, NO_ADDRESS),
                        compile.toBuilder().fragment(true).build())
                .body();
    }

    /** Compiles a whole page that came from an address. */
    public Document toDocument(String html, String baseUrl) {
        return compiler.compile(toBundle(html, baseUrl), compile);
    }

    /** Describes a page that came from an address, to compile now or later. */
    public Bundle toBundle(String html, String baseUrl) {
        Limits.check(html);
        // A string that was read from a file may still start with its byte order mark.
        org.jsoup.nodes.Document page = Jsoup.parse(html.startsWith("\ufeff") ? html.substring(1) : html, baseUrl);
        // A browser with no scripts ends the head at such content, and shows it.
        page.body()
                .prependChildren(page.head().children().stream()
                        .filter(child -> child.nameIs("noscript") && child.hasText())
                        .toList());
        return toBundle(page, baseUrl);
    }

    /**
     * Describes a page from its bytes, which {@link WebText} decodes.
     *
     * @param contentType the HTTP header, whose charset is used if it has one; or null
     */
    public Bundle toBundle(byte[] html, @Nullable String contentType, String baseUrl) {
        Limits.checkSize(html.length);
        return toBundle(WebText.decode(html, contentType), baseUrl);
    }

    /** Describes a jsoup document or one element of it, which is not changed. The address is the one that it was parsed with. */
    public Bundle toBundle(Element html) {
        org.jsoup.nodes.Document page = html.ownerDocument();
        String url = page == null || page.location().isEmpty() ? html.baseUri() : page.location();
        return toBundle(html, url.isEmpty() ? NO_ADDRESS : url);
    }

    /** Describes a jsoup document or one element of it, as if it came from an address. */
    public Bundle toBundle(Element html, String baseUrl) {
        PageFacts facts = PageFacts.of(html.root());
        List<String> dropped = policy.rulesFor(Addresses.host(baseUrl)).dropSelectors();
        Marks marks = Marks.of(html, capture, dropped);
        return Bundle.builder(baseUrl)
                .baseUrl(facts.base(baseUrl))
                .backend(BACKEND)
                .title(facts.title())
                .language(facts.language())
                .scriptsDisabled(true)
                .partial(capture.waitFor()
                        .filter(selector -> Marks.matches(html, selector).isEmpty())
                        .isPresent())
                .hasSelection(!capture.select().isEmpty())
                .tree(TreeCopier.copy(html, new Cascade(facts), marks, CaptureFilter.of(capture)))
                .build();
    }

    /** Configures an {@link HtmlConverter}. Not thread-safe. */
    public static final class Builder {
        private CaptureOptions capture = CaptureOptions.defaults();
        private CompileOptions compile = CompileOptions.defaults();
        private HostPolicy policy = HostPolicy.none();
        private PageCompiler compiler = new MarkdownCompiler();

        Builder() {}

        /**
         * Sets the selectors and the further attributes. A page that does not match the selector to wait for is marked partial.
         * The options that are about loading have no effect. A faulty selector makes converting fail with {@code BAD_SETTING}.
         */
        public Builder captureOptions(CaptureOptions options) {
            this.capture = Objects.requireNonNull(options, "options");
            return this;
        }

        /** Sets the scope, and how links and images are written. */
        public Builder compileOptions(CompileOptions options) {
            this.compile = Objects.requireNonNull(options, "options");
            return this;
        }

        /** Drops what this policy's rules for the page's host match. By default there are none. */
        public Builder policy(HostPolicy policy) {
            this.policy = Objects.requireNonNull(policy, "policy");
            return this;
        }

        /** Uses this compiler, such as one with rules of your own. */
        public Builder compiler(PageCompiler compiler) {
            this.compiler = Objects.requireNonNull(compiler, "compiler");
            return this;
        }

        /** Returns the converter. */
        public HtmlConverter build() {
            return new HtmlConverter(this);
        }
    }
}
