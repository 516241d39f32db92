package dev.mdb;

import java.util.Locale;

/** What kind of page a bundle holds. Later releases may add constants. */
public enum Shape {
    /** Mostly running text: a story, a post, a page of documentation. */
    ARTICLE,
    /** Mostly a run of linked stories: a front page, a listing, search results. */
    FEED,
    /** Readable, but neither an article nor a feed. */
    PAGE,
    /** An interface with next to nothing to read. */
    APP,
    /** Something shown in place of the page; {@link Manifest#wall()} says what. */
    WALL;

    /** The name in files and on the command line: lower case, with hyphens. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
