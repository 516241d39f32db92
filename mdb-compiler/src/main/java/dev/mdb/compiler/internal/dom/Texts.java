package dev.mdb.compiler.internal.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Small text routines that behave the same in every locale. */
public final class Texts {
    private static final int MOST_FLAG_TAGS = 7;

    private Texts() {}

    /** White space, no-break and typographic spaces included. The ideographic space is text. */
    public static boolean isSpace(char c) {
        if (c < 0x80) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
        return c == 0x85
                || c == 0xa0
                || c == 0x1680
                || (c >= 0x2000 && c <= 0x200a)
                || c == 0x2028
                || c == 0x2029
                || c == 0x202f
                || c == 0x205f;
    }

    /** Controls, soft hyphens, zero-width spaces, direction overrides and icon-font glyphs: nothing that a reader reads. */
    public static boolean isNoise(char c) {
        if (c < 0xad) {
            return c < ' ' || (c >= 0x7f && c < 0xa0);
        }
        return c == 0xad
                || c == 0x200b
                || c == 0x202d
                || c == 0x202e
                || (c >= 0x2060 && c <= 0x2064)
                || (c >= 0xe000 && c <= 0xf8ff)
                || c == 0xfeff
                || c == 0xfffc
                || c >= 0xfffe;
    }

    /**
     * Appends the surrogate pair that starts at {@code at}, and returns the index of its last char. A lone surrogate
     * becomes U+FFFD. Tag characters, which can spell out text that nobody sees, stay only in a flag.
     */
    public static int appendSurrogate(StringBuilder out, String text, int at) {
        int code = text.codePointAt(at);
        if (code <= 0xffff) {
            out.append('\ufffd');
            return at;
        }
        boolean tag = code >= 0xe0000 && code <= 0xe007f;
        if (code < 0xf0000 && (!tag || continuesFlag(out))) {
            out.appendCodePoint(code);
        }
        return at + 1;
    }

    private static boolean continuesFlag(StringBuilder out) {
        // A subdivision flag is the black flag and at most seven tags.
        for (int end = out.length(), tags = 0; end >= 2 && tags < MOST_FLAG_TAGS; end -= 2, tags++) {
            int code = out.codePointBefore(end);
            if (code < 0xe0000 || code >= 0xe007f) {
                return code == 0x1f3f4;
            }
        }
        return false;
    }

    /** Returns the text on one line: trimmed, with single spaces and no noise. */
    public static String collapse(String source) {
        if (source.isEmpty() || isCollapsed(source)) {
            return source;
        }
        String text = InvisibleCharacters.without(source);
        StringBuilder out = new StringBuilder(text.length());
        boolean space = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isSpace(c) || c == 0x3000) {
                space = !out.isEmpty();
            } else if (!isNoise(c)) {
                if (space) {
                    out.append(' ');
                    space = false;
                }
                if (Character.isSurrogate(c)) {
                    i = appendSurrogate(out, text, i);
                } else {
                    out.append(c);
                }
            }
        }
        return out.toString().strip();
    }

    /** Whether the text is ASCII words with single spaces between them, as most are. */
    private static boolean isCollapsed(String text) {
        char previous = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c >= 0x7f || (c == ' ' && previous == ' ')) {
                return false;
            }
            previous = c;
        }
        return previous != ' ';
    }

    /** The length without white space. A Chinese or Japanese character counts as the three letters that it stands for. */
    public static int length(String text) {
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // 1 for what is above a space, without a branch that every word's end would mispredict.
            length += c < 0x7f
                    ? (' ' - c) >>> 31
                    : isUnspaced(c)
                            ? 3
                            : c >= 0xac00 && c <= 0xd7af
                                    ? 2
                                    : isSpace(c) || isNoise(c) || InvisibleCharacters.isInvisible(c) ? 0 : 1;
        }
        return length;
    }

    /** Whether the character is of a script that puts no space between words. */
    public static boolean isUnspaced(char c) {
        return (c >= 0x3000 && c <= 0x30ff) || (c >= 0x3400 && c <= 0x9fff) || (c >= 0xff00 && c <= 0xff9f);
    }

    /** The runs of letters and digits, in lower case. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = -1;
        for (int i = 0; i <= text.length(); i++) {
            boolean inWord = i < text.length() && Character.isLetterOrDigit(text.charAt(i));
            if (inWord && start < 0) {
                start = i;
            } else if (!inWord && start >= 0) {
                words.add(lower(text.substring(start, i)));
                start = -1;
            }
        }
        return words;
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** How many ASCII digits the text has. */
    public static int digits(String text) {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            digits += isDigit(text.charAt(i)) ? 1 : 0;
        }
        return digits;
    }

    public static boolean isAsciiLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    /** Reads the decimal number at an index, after any spaces; what follows it, such as a unit, is ignored. */
    public static float number(String text, int from, float absent) {
        return (float) exactNumber(text, from, absent);
    }

    static double exactNumber(String text, int from, double absent) {
        int at = from;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        boolean negative = text.startsWith("-", at);
        double value = 0;
        double scale = 0;
        boolean found = false;
        for (at += negative ? 1 : 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (isDigit(c)) {
                value = value * 10 + (c - '0');
                scale *= 10;
                found = true;
            } else if (c == '.' && scale == 0) {
                scale = 1;
            } else {
                break;
            }
        }
        if (!found) {
            return absent;
        }
        // Computed styles spell only tiny values with an exponent.
        return text.startsWith("e-", at) ? 0 : (negative ? -value : value) / Math.max(scale, 1);
    }

    /** Appends text with its lines, tabs and spaces as they are, but with no noise. */
    public static void appendKeepingLines(StringBuilder out, String source) {
        String text = InvisibleCharacters.without(source);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\t') {
                out.append(c);
            } else if (c == '\r') {
                out.append(text.startsWith("\n", i + 1) ? "" : "\n");
            } else if (isSpace(c)) {
                out.append(' ');
            } else if (Character.isSurrogate(c)) {
                i = appendSurrogate(out, text, i);
            } else if (!isNoise(c)) {
                out.append(c);
            }
        }
    }
}
