package dev.mdb.reader.layout;

import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines: at spaces and hyphens, between the characters of scripts without spaces, or where it must. */
public final class Wrapping {
    private static final String NEVER_FIRST = "、。，．：；？！）］｝〉》」』】〕〗・ー々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ…’”,.:;?!)]}%";
    private static final String NEVER_LAST = "（［｛〈《「『【〔〖‘“([{";

    private Wrapping() {}

    /** Returns the lines of a span, of which there is at least one. */
    public static List<Span> wrap(String text, Span span, int width) {
        List<Span> lines = new ArrayList<>();
        int start = span.start();
        do {
            int end = endOfLine(text, start, span.end(), width, true);
            int shown = end;
            while (shown > start && text.charAt(shown - 1) == ' ') {
                shown--;
            }
            lines.add(new Span(start, shown));
            start = end;
            while (start < span.end() && text.charAt(start) == ' ') {
                start++;
            }
            if (start < span.end() && text.charAt(start) == '\n') {
                start++;
            }
        } while (start < span.end());
        return lines;
    }

    /** Returns where the line that begins at {@code start} ends. It takes at least one character, unless it is empty. */
    static int endOfLine(String text, int start, int end, int width, boolean atWords) {
        int used = 0;
        int lastBreak = -1;
        int previousWidth = 0;
        for (int at = start; at < end; ) {
            char c = text.charAt(at);
            if (c == '\n') {
                return at;
            }
            int next = Math.min(end, Cells.next(text, at));
            int cells = Cells.widthOfOne(text, at, next);
            if (atWords && at > start && mayBreak(text, at, cells > 1 || previousWidth > 1)) {
                lastBreak = at;
            }
            used += cells;
            if (used > width && at > start) {
                return lastBreak < 0 ? at : lastBreak;
            }
            previousWidth = cells;
            at = next;
        }
        return end;
    }

    private static boolean mayBreak(String text, int at, boolean besideWide) {
        char before = text.charAt(at - 1);
        char after = text.charAt(at);
        if (before == ' ' || after == ' ' || before == 0x200B) {
            return true;
        }
        if (besideWide) {
            // Korean is wide, but has spaces between its words.
            boolean korean = before >= 0xAC00 && before <= 0xD7A3 && after >= 0xAC00 && after <= 0xD7A3;
            return !korean && NEVER_FIRST.indexOf(after) < 0 && NEVER_LAST.indexOf(before) < 0;
        }
        return (before == '-' || before == '/' || before == '—')
                && Character.isLetter(after)
                && at >= 2
                && Character.isLetterOrDigit(text.charAt(at - 2));
    }
}
