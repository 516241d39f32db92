package dev.mdb.store;

import java.nio.file.Path;

/** One file of an {@link Archive}. A fact that the file does not state is an empty string. Immutable. */
public final class ArchiveEntry {
    private final String name;
    private final Path path;
    private final String title;
    private final String source;
    private final String retrieved;
    private final String shape;
    private final String hash;
    private final String extractor;

    ArchiveEntry(String name, Path path, StoredPage page) {
        String stated = VisibleText.collapse(page.title());
        this.name = name;
        this.path = path;
        this.title = stated.isEmpty() ? name : stated;
        this.source = page.field("source");
        this.retrieved = page.field("retrieved");
        this.shape = page.field("shape");
        this.hash = page.field("hash");
        this.extractor = page.field("extractor");
    }

    /** The file's path within the archive, which {@link Archive#find} takes. */
    public String name() {
        return name;
    }

    /** The file's absolute path. */
    public Path path() {
        return path;
    }

    /** The title in the front matter, else the first top heading, else the name. */
    public String title() {
        return title;
    }

    /** The address of the page. */
    public String source() {
        return source;
    }

    /** When the page was captured, as the file has it: an ISO time with an offset, unless it was edited. */
    public String retrieved() {
        return retrieved;
    }

    /** The id of the page's shape. */
    public String shape() {
        return shape;
    }

    /** The hash that the body had when it was saved. */
    public String hash() {
        return hash;
    }

    /** The program that wrote the file, and its version. */
    public String extractor() {
        return extractor;
    }

    /** Returns {@code {path, title, source, retrieved, shape, hash, extractor}}. */
    public String toJson() {
        return Json.object(out -> {
            out.writeStringField("path", path.toString());
            out.writeStringField("title", title);
            out.writeStringField("source", source);
            out.writeStringField("retrieved", retrieved);
            out.writeStringField("shape", shape);
            out.writeStringField("hash", hash);
            out.writeStringField("extractor", extractor);
        });
    }

    @Override
    public String toString() {
        return "ArchiveEntry[" + name + "]";
    }
}
