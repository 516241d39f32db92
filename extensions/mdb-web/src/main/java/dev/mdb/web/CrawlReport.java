package dev.mdb.web;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a crawl ended. Immutable. */
public final class CrawlReport {
    private final @Nullable Path index;
    private final CrawlState state;
    private final int unvisited;
    private final List<CrawlEvent> events;

    CrawlReport(@Nullable Path index, CrawlState state, int unvisited, List<CrawlEvent> events) {
        this.state = state;
        this.index = index;
        this.unvisited = unvisited;
        this.events = List.copyOf(events);
    }

    /**
     * The {@code llms.txt} that lists the pages.
     *
     * @throws IllegalStateException if the crawl had no folder
     */
    public Path index() {
        if (index == null) {
            throw new IllegalStateException("this crawl wrote no files; see state() for its pages");
        }
        return index;
    }

    /** What the next crawl needs in order to tell what has changed. A folder keeps its own. */
    public CrawlState state() {
        return state;
    }

    /** The addresses of the pages that have changed in this way, in order. */
    public List<String> urls(CrawlEvent.Change change) {
        return events.stream()
                .filter(event -> event.change().orElse(null) == change)
                .map(CrawlEvent::url)
                .toList();
    }

    /** How many pages there are, those of earlier runs included. */
    public int pages() {
        return state.size();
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
        return "CrawlReport[index=" + index + ", pages=" + pages() + ", unvisited=" + unvisited + "]";
    }
}
