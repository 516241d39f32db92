package dev.mdb.web;

import java.util.List;
import java.util.Optional;
import okhttp3.HttpUrl;

/** What one address of a crawl turned out to be. */
sealed interface Visit {
    /**
     * A page.
     *
     * @param url its address, after anything that the page itself did to move on
     * @param links the addresses on the site that it leads to
     * @param markdown its text, or empty if an earlier run wrote it
     */
    record Page(HttpUrl url, String title, String description, List<HttpUrl> links, Optional<String> markdown)
            implements Visit {}

    /** A redirect. */
    record Moved(HttpUrl to) implements Visit {}

    /** No page, for this reason. */
    record None(CrawlEvent.Outcome outcome, String reason) implements Visit {}
}
