package dev.mdb.web;

import java.nio.file.Path;

/** A file that was downloaded. Immutable. */
public final class Download {
    private final Path path;
    private final long size;
    private final String mediaType;
    private final String url;

    Download(Path path, long size, String mediaType, String url) {
        this.path = path;
        this.size = size;
        this.mediaType = mediaType;
        this.url = url;
    }

    /** Where it is. */
    public Path path() {
        return path;
    }

    /** Its length in bytes. */
    public long size() {
        return size;
    }

    /** The type that the server declared, or {@code application/octet-stream}. */
    public String mediaType() {
        return mediaType;
    }

    /** The address after any redirects. */
    public String url() {
        return url;
    }

    @Override
    public String toString() {
        return "Download[path=" + path + ", size=" + size + "]";
    }
}
