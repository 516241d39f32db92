package dev.mdb.compiler.internal.blocks;

import org.jspecify.annotations.Nullable;

/**
 * A quote, list item or footnote around some blocks. Blocks are kept in a flat list and point at their nest, so that
 * any subset of them is still a well-formed document. Nests are compared by identity.
 */
public final class Nest {
    /** Deeper nesting is flattened: parsers give up on it, and each level indents every line. */
    static final int MAX_DEPTH = 20;

    public enum Kind {
        QUOTE,
        BULLET,
        NUMBERED,
        NOTE
    }

    public enum Task {
        NONE,
        OPEN,
        DONE
    }

    private final Kind kind;
    private final @Nullable Nest parent;
    private final int group;
    private final int number;
    private final Task task;
    private final int depth;

    /**
     * Creates a nest.
     *
     * @param group what the items of one list share: the node of the list, quote or note
     */
    public Nest(Kind kind, @Nullable Nest parent, int group, int number, Task task) {
        this.kind = kind;
        this.parent = parent != null && parent.depth == MAX_DEPTH ? parent.parent : parent;
        this.group = group;
        this.number = number;
        this.task = task;
        this.depth = this.parent == null ? 1 : this.parent.depth + 1;
    }

    public static Nest bullet(int group) {
        return new Nest(Kind.BULLET, null, group, 0, Task.NONE);
    }

    public Kind kind() {
        return kind;
    }

    public @Nullable Nest parent() {
        return parent;
    }

    public int group() {
        return group;
    }

    public int number() {
        return number;
    }

    public Task task() {
        return task;
    }

    public int depth() {
        return depth;
    }

    public boolean isItem() {
        return kind == Kind.BULLET || kind == Kind.NUMBERED;
    }

    /** Whether both are items of one list, or parts of one quote or note. */
    public boolean isSiblingOf(Nest other) {
        return kind == other.kind && group == other.group;
    }

    public Nest outermost() {
        Nest nest = this;
        while (nest.parent != null) {
            nest = nest.parent;
        }
        return nest;
    }
}
