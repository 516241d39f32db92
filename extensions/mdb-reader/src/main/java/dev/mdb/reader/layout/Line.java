package dev.mdb.reader.layout;

import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Span;
import dev.mdb.reader.text.Style;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of laid-out text.
 *
 * @param offset where it is in the prose. Offsets never fall from line to line; all lines of a table's row share one
 */
public record Line(int offset, List<Run> runs) {
    /** Either a span of the prose, or an ornament such as a bullet, a rule or padding. */
    public record Run(@Nullable Span span, String ornament, int style) {
        static Run of(Span span) {
            return new Run(span, "", Style.PLAIN);
        }

        static Run ornament(String text) {
            return new Run(null, text, text.isBlank() ? Style.PLAIN : Style.DIM);
        }
    }

    boolean shows(Span wanted) {
        for (Run run : runs) {
            Span span = run.span();
            if (span != null && span.start() < wanted.end() && wanted.start() < span.end()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the offset of the character in this cell, or -1 if no text is there. */
    public int offsetAt(String text, int cell) {
        int x = 0;
        for (Run run : runs) {
            x += Cells.width(run.ornament());
            Span span = run.span();
            for (int at = span == null ? 0 : span.start(); span != null && at < span.end() && x <= cell; ) {
                int next = Cells.next(text, at);
                x += Cells.widthOfOne(text, at, next);
                if (x > cell) {
                    return at;
                }
                at = next;
            }
        }
        return -1;
    }
}
