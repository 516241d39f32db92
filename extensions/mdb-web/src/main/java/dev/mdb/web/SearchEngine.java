package dev.mdb.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a search is sent. Immutable. */
public final class SearchEngine {
    private static final String QUERY = "{q}";
    private static final SearchEngine DUCKDUCKGO = new SearchEngine("https://duckduckgo.com/?q={q}");
    private static final Map<String, SearchEngine> NAMED = Map.of(
            "duckduckgo",
            DUCKDUCKGO,
            "ddg",
            DUCKDUCKGO,
            "ddg-html",
            new SearchEngine("https://html.duckduckgo.com/html/?q={q}"),
            "mojeek",
            new SearchEngine("https://www.mojeek.com/search?q={q}"));

    private final String template;

    private SearchEngine(String template) {
        this.template = template;
    }

    /** Returns the default engine. */
    public static SearchEngine duckDuckGo() {
        return DUCKDUCKGO;
    }

    /** Returns {@code duckduckgo}, {@code ddg}, {@code ddg-html} or {@code mojeek}, in any letter case. */
    public static Optional<SearchEngine> named(String name) {
        return Optional.ofNullable(NAMED.get(name.strip().toLowerCase(Locale.ROOT)));
    }

    /**
     * Returns the engine at an address in which {@code {q}} stands for the terms.
     *
     * @throws MdbException {@code BAD_SETTING} if it has no {@code {q}}
     */
    public static SearchEngine at(String template) {
        if (!template.contains(QUERY)) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    null,
                    "the search address has no " + QUERY,
                    "write it as https://search.example/?q=" + QUERY);
        }
        return new SearchEngine(template.strip());
    }

    /**
     * Returns the address of the results.
     *
     * @throws MdbException {@code BAD_TARGET} if the terms are blank
     */
    public String url(String terms) {
        if (terms.isBlank()) {
            throw new MdbException(Kind.BAD_TARGET, null, "there is nothing to search for", "give some terms");
        }
        return template.replace(QUERY, URLEncoder.encode(terms.strip(), UTF_8));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SearchEngine that && template.equals(that.template);
    }

    @Override
    public int hashCode() {
        return template.hashCode();
    }
}
