package dev.mdb.reader.text;

import org.jline.utils.WCWidth;

/** Measures text in terminal cells, and makes it safe to write to one. */
public final class Cells {
    private static final char FIRST_COMBINING = 0x300;
    private static final int REPLACEMENT = 0xFFFD;

    private Cells() {}

    /** Returns the text on one line, with nothing that could steer a terminal or reorder what it shows. */
    public static String clean(String text) {
        StringBuilder clean = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int point = text.codePointAt(at);
            at += Character.charCount(point);
            if (point == '\t' || point == '\n' || point == '\r' || point == 0x2028 || point == 0x2029) {
                clean.append(' ');
            } else if (Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE) {
                clean.appendCodePoint(REPLACEMENT);
            } else if (!isInvisibleOrder(point)) {
                clean.appendCodePoint(point);
            }
        }
        return clean.toString();
    }

    /** Returns where the character that a person sees at this index ends. */
    public static int next(String text, int at) {
        boolean alone = isSimple(text.charAt(at)) && (at + 1 == text.length() || isSimple(text.charAt(at + 1)));
        return at + (alone ? 1 : Math.max(1, WCWidth.charCountForGraphemeCluster(text, at)));
    }

    /** Returns the width of the one character from {@code at} to {@code next}. */
    public static int widthOfOne(String text, int at, int next) {
        if (next == at + 1) {
            return text.charAt(at) < FIRST_COMBINING ? 1 : Math.max(0, WCWidth.wcwidth(text.charAt(at)));
        }
        return Math.max(0, WCWidth.wcwidthForGraphemeCluster(text, at));
    }

    public static int width(String text) {
        return width(text, 0, text.length());
    }

    public static int width(String text, int start, int end) {
        int width = 0;
        for (int at = start; at < end; ) {
            int next = next(text, at);
            width += widthOfOne(text, at, next);
            at = next;
        }
        return width;
    }

    /** Returns the text, or as much of its start as fits before an ellipsis. */
    public static String cut(String text, int room) {
        if (width(text) <= room) {
            return text;
        }
        int at = 0;
        int used = 0;
        while (true) {
            int next = next(text, at);
            used += widthOfOne(text, at, next);
            if (used >= room) {
                return room < 1 ? "" : text.substring(0, at) + "…";
            }
            at = next;
        }
    }

    /** Returns as much of the text's end as fits. */
    public static String tail(String text, int room) {
        int at = 0;
        for (int width = width(text); width > room && at < text.length(); ) {
            int next = next(text, at);
            width -= widthOfOne(text, at, next);
            at = next;
        }
        return text.substring(at);
    }

    private static boolean isSimple(char c) {
        return c < FIRST_COMBINING || (c >= 0x4E00 && c <= 0x9FFF);
    }

    /** The soft hyphen, whose width terminals disagree on, the byte order mark, and overrides of direction. */
    private static boolean isInvisibleOrder(int point) {
        return point == 0xAD
                || point == 0xFEFF
                || (point >= 0x202A && point <= 0x202E)
                || (point >= 0x2066 && point <= 0x2069);
    }
}
