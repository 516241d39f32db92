package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file that a page made the browser fetch. Immutable. */
public final class BrowserDownload {
    /** How far a download has come. Later releases may add constants. */
    public enum State {
        /** Bytes are still arriving. */
        RUNNING,
        /** The file is saved. */
        COMPLETE,
        /** It broke off, was cancelled or was past the limit. */
        FAILED,
        /** The session has no download folder. */
        REFUSED
    }

    private final String name;
    private final String url;
    private final State state;
    private final long size;
    private final @Nullable Path path;

    BrowserDownload(String name, String url, State state, long size, @Nullable Path path) {
        this.name = name;
        this.url = url;
        this.state = state;
        this.size = size;
        this.path = path;
    }

    /** The name that the site suggested. */
    public String name() {
        return name;
    }

    /** Where it came from. */
    public String url() {
        return url;
    }

    /** How far it has come. */
    public State state() {
        return state;
    }

    /** The bytes received. */
    public long size() {
        return size;
    }

    /** Where it was saved, once it is complete. */
    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    @Override
    public String toString() {
        return Texts.line(name) + " (" + Texts.word(state) + ", " + size + " bytes)" + (path == null ? "" : " " + path);
    }
}
