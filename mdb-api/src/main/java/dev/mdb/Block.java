package dev.mdb;

import dev.mdb.bundle.Box;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One top-level block of a body, and where on the page it came from. Immutable. */
public final class Block {
    private final Kind kind;
    private final int start;
    private final int end;
    private final int firstNode;
    private final int lastNode;
    private final @Nullable Box box;

    private Block(Builder builder) {
        this.kind = builder.kind;
        this.start = builder.start;
        this.end = builder.end;
        this.firstNode = builder.firstNode;
        this.lastNode = builder.lastNode;
        this.box = builder.box;
    }

    /** Starts a builder. */
    public static Builder builder(Kind kind, int start, int end) {
        return new Builder(kind, start, end);
    }

    /** What the block is. */
    public Kind kind() {
        return kind;
    }

    /** Where it starts in {@link Document#body()}, in chars. */
    public int start() {
        return start;
    }

    /** Where it ends, exclusive. */
    public int end() {
        return end;
    }

    /** The first bundle node that it was made from, or -1 for text that the compiler added. */
    public int firstNode() {
        return firstNode;
    }

    /** The last such node, or -1. */
    public int lastNode() {
        return lastNode;
    }

    /** The area that it covered, if the bundle has boxes. */
    public Optional<Box> box() {
        return Optional.ofNullable(box);
    }

    /** The kinds of block. Later releases may add constants. */
    public enum Kind {
        /** A heading. */
        HEADING,
        /** Running text or an image. */
        PARAGRAPH,
        /** A list, with all that is nested in it. */
        LIST,
        /** A block quote. */
        QUOTE,
        /** Fenced code. */
        CODE,
        /** A pipe table. */
        TABLE,
        /** A displayed formula. */
        MATH,
        /** A thematic break. */
        RULE,
        /** The text of a footnote. */
        FOOTNOTE;

        /** The name in files and on the command line: lower case, with hyphens. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Block that
                && kind == that.kind
                && start == that.start
                && end == that.end
                && firstNode == that.firstNode
                && lastNode == that.lastNode
                && Objects.equals(box, that.box);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, start, end, firstNode, lastNode, box);
    }

    @Override
    public String toString() {
        return "Block[kind=" + kind + ", start=" + start + ", end=" + end + ", firstNode=" + firstNode + ", lastNode="
                + lastNode + ", box=" + box + "]";
    }

    /** Builds {@link Block} values. Not thread-safe. */
    public static final class Builder {
        private final Kind kind;
        private final int start;
        private final int end;
        private int firstNode = -1;
        private int lastNode = -1;
        private @Nullable Box box;

        private Builder(Kind kind, int start, int end) {
            this.kind = Objects.requireNonNull(kind, "kind");
            this.start = start;
            this.end = end;
        }

        /** Sets {@link Block#firstNode()}. */
        public Builder firstNode(int firstNode) {
            this.firstNode = firstNode;
            return this;
        }

        /** Sets {@link Block#lastNode()}. */
        public Builder lastNode(int lastNode) {
            this.lastNode = lastNode;
            return this;
        }

        /** Sets {@link Block#box()}. */
        public Builder box(@Nullable Box box) {
            this.box = box;
            return this;
        }

        /** Returns the immutable value. */
        public Block build() {
            return new Block(this);
        }
    }
}
