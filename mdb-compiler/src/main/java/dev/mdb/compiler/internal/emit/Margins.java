package dev.mdb.compiler.internal.emit;

import dev.mdb.compiler.internal.blocks.Leaf;
import dev.mdb.compiler.internal.blocks.Nest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what stands to the left of each leaf and above it: list markers, quote signs, indents and blank lines. */
final class Margins {
    /** A nest that the last leaf was in, with the indent of its lines. */
    private record Open(Nest nest, String indent, boolean alternate) {}

    private final StringBuilder out;
    private final Labels labels;
    private final List<Open> open = new ArrayList<>();
    private boolean afterParagraph;
    private int leafStart;

    Margins(StringBuilder out, Labels labels) {
        this.out = out;
        this.labels = labels;
    }

    /** Where the first line of the last leaf starts, with its markers. */
    int leafStart() {
        return leafStart;
    }

    /** Starts the leaf's first line, and returns the indent for its other lines. */
    String begin(Leaf leaf) {
        Nest[] chain = chain(leaf.nest());
        int shared = 0;
        while (shared < chain.length && shared < open.size() && open.get(shared).nest() == chain[shared]) {
            shared++;
        }
        Open above = shared < open.size() ? open.get(shared) : null;
        open.subList(shared, open.size()).clear();
        if (!out.isEmpty()) {
            out.append('\n');
            if (shared == chain.length || !followsTightly(chain[shared], above)) {
                out.append(indent().stripTrailing()).append('\n');
            }
        }
        leafStart = out.length();
        out.append(indent());
        for (int depth = shared; depth < chain.length; depth++) {
            open(chain[depth], depth == shared ? above : null);
        }
        afterParagraph = leaf.kind() == Leaf.Kind.PARAGRAPH;
        Nest.Task task = shared < chain.length ? chain[chain.length - 1].task() : Nest.Task.NONE;
        if (afterParagraph && task != Nest.Task.NONE) {
            out.append(task == Nest.Task.DONE ? "[x] " : "[ ] ");
        }
        return indent();
    }

    private boolean followsTightly(Nest nest, @Nullable Open above) {
        if (above != null) {
            return nest.isItem() && nest.isSiblingOf(above.nest());
        }
        // Only a list that starts at 1 can interrupt a paragraph.
        Nest parent = nest.parent();
        return afterParagraph
                && parent != null
                && parent.isItem()
                && (nest.kind() == Nest.Kind.BULLET || (nest.kind() == Nest.Kind.NUMBERED && nest.number() == 1));
    }

    private void open(Nest nest, @Nullable Open above) {
        // Only a change of marker parts two lists that touch.
        boolean alternate = above != null
                && above.nest().kind() == nest.kind()
                && above.alternate() == nest.isSiblingOf(above.nest());
        String marker = switch (nest.kind()) {
            case QUOTE -> "> ";
            case BULLET -> alternate ? "* " : "- ";
            case NUMBERED -> nest.number() + (alternate ? ") " : ". ");
            case NOTE -> "[^" + labels.note(nest.group()) + "]: ";
        };
        out.append(marker);
        String own = nest.kind() == Nest.Kind.QUOTE ? marker : " ".repeat(nest.isItem() ? marker.length() : 4);
        open.add(new Open(nest, indent() + own, alternate));
    }

    private String indent() {
        return open.isEmpty() ? "" : open.get(open.size() - 1).indent();
    }

    private static Nest[] chain(@Nullable Nest innermost) {
        Nest[] chain = new Nest[innermost == null ? 0 : innermost.depth()];
        for (Nest nest = innermost; nest != null; nest = nest.parent()) {
            chain[nest.depth() - 1] = nest;
        }
        return chain;
    }
}
