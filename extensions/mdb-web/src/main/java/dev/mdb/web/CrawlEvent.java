package dev.mdb.web;

/** What became of one address of a crawl. Immutable. */
public final class CrawlEvent {
    /** What can become of an address. Later releases may add constants. */
    public enum Outcome {
        /** The page was written. */
        WRITTEN,
        /** An earlier run wrote the page. */
        KEPT,
        /** It is forbidden, elsewhere, a second address of a page, or no page. */
        SKIPPED,
        /** The link is broken: the server has no such page. */
        MISSING,
        /** It could not be read now. The next run tries it again. */
        FAILED
    }

    private final String url;
    private final Outcome outcome;
    private final String detail;

    CrawlEvent(String url, Outcome outcome, String detail) {
        this.url = url;
        this.outcome = outcome;
        this.detail = detail;
    }

    /** The address. */
    public String url() {
        return url;
    }

    /** What became of it. */
    public Outcome outcome() {
        return outcome;
    }

    /** For a page, its file's path inside the folder; otherwise the reason. */
    public String detail() {
        return detail;
    }

    @Override
    public String toString() {
        return "CrawlEvent[url=" + url + ", outcome=" + outcome + ", detail=" + detail + "]";
    }
}
