package dev.mdb.scout.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Short forms of text that pages control. */
public final class Texts {
    private static final Pattern BREAKS = Pattern.compile("[\\s\\p{Cc}\\u2028\\u2029]+");
    private static final int AROUND = 40;

    private Texts() {}

    public static String line(String text) {
        return BREAKS.matcher(text).replaceAll(" ").strip();
    }

    /** One line of at most this many characters, and a sign if there were more. */
    public static String clip(String text, int max) {
        return cut(line(cut(text, 8 * max)), max);
    }

    public static String cut(String text, int max) {
        return text.length() <= max ? text : text.substring(0, boundary(text, max)) + "…";
    }

    public static String around(String text, int start, int end) {
        int from = boundary(text, Math.max(0, start - AROUND));
        int to = boundary(text, Math.min(text.length(), Math.min(end, start + 200) + AROUND));
        return (from > 0 ? "…" : "") + line(text.substring(from, to)) + (to < text.length() ? "…" : "");
    }

    public static int indexOfIgnoringCase(String text, String part, int from) {
        for (int at = from; at <= text.length() - part.length(); at++) {
            if (text.regionMatches(true, at, part, 0, part.length())) {
                return at;
            }
        }
        return -1;
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Texts.class.getResourceAsStream("/dev/mdb/scout/" + name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int boundary(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }
}
