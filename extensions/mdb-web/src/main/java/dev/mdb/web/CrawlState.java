package dev.mdb.web;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.web.internal.crawl.KnownPage;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a crawl knows of a site, from which a later one tells what has changed: each page's address, title, description,
 * links, hash, {@code ETag} and {@code Last-Modified}. It has no page's body. Immutable.
 */
public final class CrawlState {
    private static final String START = "mdb crawl state 1";
    private static final String END = "end";
    private static final CrawlState NONE = new CrawlState("", Map.of());

    private final String identity;
    private final Map<String, KnownPage> pages;

    CrawlState(String identity, Map<String, KnownPage> pages) {
        this.identity = identity;
        this.pages = Collections.unmodifiableMap(new LinkedHashMap<>(pages));
    }

    /** The state before the first crawl, against which every page is new. */
    public static CrawlState none() {
        return NONE;
    }

    /**
     * Reads what {@link #toText()} gave.
     *
     * @throws MdbException {@code BAD_SETTING} if the text is damaged or cut short, since a page that was forgotten could
     *     never be reported as gone
     */
    public static CrawlState fromText(String text) {
        List<String> lines = text.strip().lines().toList();
        if (lines.size() < 3
                || !lines.get(0).equals(START)
                || !lines.get(lines.size() - 1).equals(END)) {
            throw damaged();
        }
        Map<String, KnownPage> pages = new LinkedHashMap<>();
        for (String line : lines.subList(2, lines.size() - 1)) {
            pages.put(KnownPage.keyOf(line), KnownPage.parse(line).orElseThrow(CrawlState::damaged));
        }
        return new CrawlState(lines.get(1), pages);
    }

    private static MdbException damaged() {
        return new MdbException(
                Kind.BAD_SETTING,
                null,
                "this is not the whole state of a crawl, or a newer mdb wrote it",
                "give all that toText() returned, or start from CrawlState.none()");
    }

    /** Returns the state as text to store, which later releases read too. */
    public String toText() {
        StringBuilder text = new StringBuilder(START + "\n" + identity + "\n");
        pages.forEach((key, page) -> text.append(page.line(key)).append('\n'));
        return text.append(END).append('\n').toString();
    }

    /** The addresses of its pages. */
    public List<String> urls() {
        return pages.values().stream().map(page -> page.url().toString()).toList();
    }

    int size() {
        return pages.size();
    }

    Map<String, KnownPage> pagesOf(String crawl) {
        if (!pages.isEmpty() && !identity.equals(crawl)) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    null,
                    "this is the state of a crawl of another address, or with other options",
                    "repeat those, or start from CrawlState.none()");
        }
        return pages;
    }

    @Override
    public String toString() {
        return "CrawlState[pages=" + pages.size() + "]";
    }
}
