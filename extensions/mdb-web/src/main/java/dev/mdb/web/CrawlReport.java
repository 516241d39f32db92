package dev.mdb.web;

import java.nio.file.Path;
import java.util.List;

/** How a crawl ended. Immutable. */
public final class CrawlReport {
    private final Path index;
    private final int pages;
    private final int unvisited;
    private final List<CrawlEvent> events;

    CrawlReport(Path index, int pages, int unvisited, List<CrawlEvent> events) {
        this.index = index;
        this.pages = pages;
        this.unvisited = unvisited;
        this.events = List.copyOf(events);
    }

    /** The {@code llms.txt} that lists the pages. */
    public Path index() {
        return index;
    }

    /** How many pages it lists, those of earlier runs included. */
    public int pages() {
        return pages;
    }

    /** How many known addresses lay beyond the depth or the number of pages. */
    public int unvisited() {
        return unvisited;
    }

    /** What became of each address that was visited, in order. */
    public List<CrawlEvent> events() {
        return events;
    }

    @Override
    public String toString() {
        return "CrawlReport[index=" + index + ", pages=" + pages + ", unvisited=" + unvisited + "]";
    }
}
