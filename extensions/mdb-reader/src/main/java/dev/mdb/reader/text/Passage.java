package dev.mdb.reader.text;

import dev.mdb.tree.TableCell.Alignment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block of a {@link Prose} that holds no other block.
 *
 * @param level a heading's level, else 0
 * @param source where it starts in the markdown
 */
public record Passage(Kind kind, Span span, int level, int source, Margin margin, Grid grid) {
    public enum Kind {
        HEADING,
        PARAGRAPH,
        LIST_ITEM,
        CODE,
        TABLE,
        RULE,
        FIELD
    }

    /**
     * The bullets, indents and quote bars to the left of a passage.
     *
     * @param gap those of the blank line above it; null if it follows the last passage directly
     */
    public record Margin(@Nullable String gap, String first, String rest) {}

    /** A table's cells. The first row is the header. */
    public record Grid(List<List<Span>> rows, List<Alignment> alignments) {
        static final Grid NONE = new Grid(List.of(), List.of());
    }
}
