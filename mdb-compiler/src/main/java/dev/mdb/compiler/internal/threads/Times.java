package dev.mdb.compiler.internal.threads;

import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Texts;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whether a short text says when something happened. It goes by the shape of the numbers, and reads no date. */
final class Times {
    private static final int LONGEST = 64;
    private static final int LONGEST_WITH_NO_CLOCK = 44;
    private static final int FEWEST_DIGITS_OF_DAY = 3;
    private static final Pattern DAY = Pattern.compile("(?<![\\d.])(?:\\d\\d?([./-])\\d\\d?\\1(?:19|20)?\\d\\d"
            + "|(?:19|20)\\d\\d ?[./年년-] ?\\d\\d? ?[./月월-] ?\\d\\d?"
            + "|\\d\\d?(?:\\p{L}{2}|\\.)?[ -][\\p{L}\\p{M}. ]{3,16}[,-]? ?(?:19|20|')\\d\\d"
            + "|(?<=\\p{L}{3}\\.? )\\d\\d?(?:\\p{L}{2})?,? (?:19|20|')\\d\\d)(?!\\d)");
    private static final Pattern CLOCK = Pattern.compile("\\d[:h]\\d\\d(?!\\d)");
    private static final WordSearch RELATIVE = WordList.RELATIVE_TIMES.search();
    private static final Pattern ISO =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:[T ][\\d:.]{5,18}(?:Z|[+-][\\d:]{2,5})?)?");

    private static final Pattern SEPARATORS = Pattern.compile("^[\\s,:·•|»–—-]+|[\\s,:·•|«(–—-]+$");

    enum Shape {
        NONE,
        /** A day, as articles, events and releases have one too. */
        DAY,
        /** A day with its hour, or an age: what a program stamps on a post. */
        MOMENT
    }

    private Times() {}

    static Shape shapeOf(String source) {
        if (!hasDigit(source)) {
            return Shape.NONE;
        }
        String text = Texts.lower(Texts.collapse(source));
        if (text.length() > LONGEST) {
            return Shape.NONE;
        }
        if (Texts.digits(text) >= FEWEST_DIGITS_OF_DAY && hasDay(text)) {
            return CLOCK.matcher(text).find()
                    ? Shape.MOMENT
                    : text.length() <= LONGEST_WITH_NO_CLOCK ? Shape.DAY : Shape.NONE;
        }
        return text.length() <= LONGEST_WITH_NO_CLOCK && RELATIVE.isIn(text) ? Shape.MOMENT : Shape.NONE;
    }

    /** A day starts at a number, so the pattern is tried nowhere else. */
    private static boolean hasDay(String text) {
        Matcher day = DAY.matcher(text).useTransparentBounds(true);
        for (int at = 0; at < text.length(); at++) {
            if (Texts.isDigit(text.charAt(at))
                    && (at == 0 || !Texts.isDigit(text.charAt(at - 1)))
                    && day.region(at, text.length()).lookingAt()) {
                return true;
            }
        }
        return false;
    }

    static boolean hasDigit(String text) {
        return Texts.digits(text) > 0;
    }

    /** The text without the signs that part it from its neighbours in a line. */
    static String within(String text) {
        return SEPARATORS.matcher(text).replaceAll("");
    }

    /** The value in ISO 8601, or an empty string if it is in another form. */
    static String iso(String value) {
        return ISO.matcher(value.strip()).matches() ? value.strip().replace(' ', 'T') : "";
    }
}
