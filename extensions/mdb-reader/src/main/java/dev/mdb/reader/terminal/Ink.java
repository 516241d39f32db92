package dev.mdb.reader.terminal;

import dev.mdb.reader.layout.Line;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.Span;
import dev.mdb.reader.text.Style;
import java.util.function.IntUnaryOperator;

/** Writes one row, with a style sequence only where the style changes. */
public final class Ink {
    private final StringBuilder row = new StringBuilder();
    private final boolean styled;
    private final boolean colour;
    private int style = Style.PLAIN;

    public Ink(boolean styled, boolean colour) {
        this.styled = styled;
        this.colour = colour;
    }

    /** Returns the sequence that puts the cursor at this place, counted from zero. */
    public static String moveTo(int row, int column) {
        return "\033[" + (row + 1) + ";" + (column + 1) + "H";
    }

    /** Adds text that is already {@linkplain Cells#clean clean}. */
    public Ink add(String text, int wanted) {
        if (!text.isEmpty()) {
            select(wanted);
            row.append(text);
        }
        return this;
    }

    /** Adds a line of prose; {@code marks} gives the further style of each offset. */
    public Ink add(Prose prose, Line line, IntUnaryOperator marks) {
        for (Line.Run run : line.runs()) {
            add(run.ornament(), run.style());
            Span span = run.span();
            for (int at = span == null ? 0 : span.start(); span != null && at < span.end(); ) {
                int next = Math.min(span.end(), Cells.next(prose.text(), at));
                select(prose.styles().charAt(at) | marks.applyAsInt(at));
                row.append(prose.text(), at, next);
                at = next;
            }
        }
        return this;
    }

    public String finish() {
        select(Style.PLAIN);
        return row.toString().stripTrailing();
    }

    private void select(int wanted) {
        if (styled && wanted != style) {
            row.append(Style.sequence(wanted, colour));
            style = wanted;
        }
    }
}
