package dev.mdb;

import dev.mdb.bundle.Box;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A piece of a document for retrieval: well-formed markdown from one section. Immutable. */
public final class Chunk {
    private final String markdown;
    private final int size;
    private final List<String> headingPath;
    private final List<Box> boxes;

    private Chunk(Builder builder) {
        this.markdown = builder.markdown;
        this.size = builder.size;
        this.headingPath = builder.headingPath;
        this.boxes = builder.boxes;
    }

    /** Starts a builder. */
    public static Builder builder(String markdown, int size) {
        return new Builder(markdown, size);
    }

    /** The text. Links are inline, and the footnotes that it cites come with it. */
    public String markdown() {
        return markdown;
    }

    /**
     * Its size by {@link ChunkOptions#counter()}. Above the limit only for a single code block, formula, table row or
     * word.
     */
    public int size() {
        return size;
    }

    /** The headings above it as plain text, from the H1 down. */
    public List<String> headingPath() {
        return headingPath;
    }

    /** The areas of the page that it came from. */
    public List<Box> boxes() {
        return boxes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chunk that
                && markdown.equals(that.markdown)
                && size == that.size
                && headingPath.equals(that.headingPath)
                && boxes.equals(that.boxes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(markdown, size, headingPath, boxes);
    }

    @Override
    public String toString() {
        return "Chunk[headingPath=" + headingPath + ", size=" + size + "]";
    }

    /** Builds {@link Chunk} values. Not thread-safe. */
    public static final class Builder {
        private final String markdown;
        private final int size;
        private List<String> headingPath = List.of();
        private List<Box> boxes = List.of();

        private Builder(String markdown, int size) {
            this.markdown = Objects.requireNonNull(markdown, "markdown");
            this.size = size;
        }

        /** Sets {@link Chunk#headingPath()}. */
        public Builder headingPath(List<String> headingPath) {
            this.headingPath = List.copyOf(headingPath);
            return this;
        }

        /** Sets {@link Chunk#boxes()}. */
        public Builder boxes(List<Box> boxes) {
            this.boxes = List.copyOf(boxes);
            return this;
        }

        /** Returns the immutable value. */
        public Chunk build() {
            return new Chunk(this);
        }
    }
}
