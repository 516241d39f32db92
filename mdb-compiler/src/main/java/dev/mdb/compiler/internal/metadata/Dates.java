package dev.mdb.compiler.internal.metadata;

import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.dom.Texts;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds calendar days in text, as machines and the people of many countries write them. */
public final class Dates {
    private static final int MONTHS_IN_YEAR = 12;
    private static final int SHORTEST_MONTH_NAME = 3;
    private static final int FEWEST_DIGITS = 4;
    private static final int CENTURY = 2000;
    private static final int LAST_SHORT_YEAR = 50;
    // The names are data, since the JDK's own differ from one release to the next.
    private static final Map<String, Integer> MONTHS = months();
    private static final Set<String> DAY_FIRST_ENGLISH = WordList.DAY_FIRST_ENGLISH.set();

    private static final String YEAR = "((?:19|20)\\d\\d)";
    private static final String NUMBER = "(\\d\\d?)";
    private static final String ORDINAL = "(?:\\s?(?:st|nd|rd|th|er|º|°|\\.))?";
    private static final String MONTH = "(\\p{L}{3,12})\\.?";
    private static final String OF = "(?:(?:de|del|of)\\s)?";
    // Each of these starts at a number.
    private static final Pattern YEAR_FIRST =
            Pattern.compile(YEAR + "(?:[-/]|\\s?[.年년]\\s?)" + NUMBER + "(?:[-/]|\\s?[.月월]\\s?)" + NUMBER + "(?!\\d)");
    private static final Pattern YEAR_AND_NAME =
            Pattern.compile(YEAR + "[.\\s-]\\s?" + MONTH + "[\\s-]" + NUMBER + "(?![\\d:])");
    private static final Pattern NUMERIC =
            Pattern.compile(NUMBER + "\\s?([./-])\\s?" + NUMBER + "\\s?\\2(?:\\s?" + YEAR + "|(\\d\\d))(?![./-]?\\d)");
    private static final Pattern DAY_AND_NAME = Pattern.compile(
            NUMBER + ORDINAL + "[\\s/-]{0,2}" + OF + MONTH + "\\s?,?[\\s/-]{0,2}" + OF + YEAR + "(?!\\d)");
    private static final Pattern AFTER_NAME = Pattern.compile(
            NUMBER + ORDINAL + "(?:\\s?[,/-]\\s?|\\s)(?:[\\d:]{5,8}\\s(?:\\p{Lu}{3,4}\\s)?)?" + YEAR + "(?!\\d)");
    private static final Pattern COMPACT = Pattern.compile(YEAR + "(\\d\\d)(\\d\\d)(?:\\d{4,6})?(?!\\d)");

    /** A day, and where in the text it stands. */
    public record Found(LocalDate day, int start, int end) {}

    private enum Order {
        DAY_FIRST,
        MONTH_FIRST,
        UNKNOWN
    }

    private final Order order;

    /** The page's language tag, which may be empty, settles what "3/4/2025" means. Where it does not, that is no day. */
    public Dates(String language) {
        String tag = Texts.lower(language).replace('_', '-');
        if (tag.equals("en-us")) {
            order = Order.MONTH_FIRST;
        } else {
            boolean open = tag.isEmpty() || (tag.startsWith("en") && !DAY_FIRST_ENGLISH.contains(tag));
            order = open ? Order.UNKNOWN : Order.DAY_FIRST;
        }
    }

    /** The first day in a value that is meant to be one, where bare digits such as {@code 20250304} count too. */
    public Optional<LocalDate> parse(String value) {
        List<Found> found = find(value);
        if (!found.isEmpty()) {
            return Optional.of(found.get(0).day());
        }
        Matcher match = COMPACT.matcher(value);
        return Optional.ofNullable(match.lookingAt() ? yearFirst(match, number(match, 2)) : null);
    }

    /** The days in a text whose white space is collapsed, in order. */
    public List<Found> find(String text) {
        List<Found> found = new ArrayList<>();
        if (Texts.digits(text) < FEWEST_DIGITS) {
            return found;
        }
        for (int at = 0; at < text.length(); at++) {
            if (Texts.isDigit(text.charAt(at)) && (at == 0 || !Texts.isDigit(text.charAt(at - 1)))) {
                Found day = dayAt(text, at);
                if (day != null) {
                    found.add(day);
                    at = day.end() - 1;
                }
            }
        }
        return found;
    }

    private @Nullable Found dayAt(String text, int at) {
        Matcher match = YEAR_FIRST.matcher(text).region(at, text.length());
        int start = at;
        LocalDate day = null;
        if (match.lookingAt()) {
            day = yearFirst(match, number(match, 2));
        } else if (match.usePattern(NUMERIC).lookingAt()) {
            boolean partOfNumber = at > 1 && text.charAt(at - 1) == '.' && Texts.isDigit(text.charAt(at - 2));
            day = partOfNumber ? null : numeric(match);
        } else if (match.usePattern(DAY_AND_NAME).lookingAt() && month(match.group(2)) > 0) {
            day = day(number(match, 3), month(match.group(2)), number(match, 1));
        } else if (match.usePattern(AFTER_NAME).lookingAt()) {
            int end = at;
            while (end > 0 && at - end < 2 && !Character.isLetterOrDigit(text.charAt(end - 1))) {
                end--;
            }
            start = end;
            while (start > 0 && Character.isLetter(text.charAt(start - 1))) {
                start--;
            }
            day = day(number(match, 2), month(text.substring(start, end)), number(match, 1));
        } else if (match.usePattern(YEAR_AND_NAME).lookingAt()) {
            day = yearFirst(match, month(match.group(2)));
        }
        return day == null ? null : new Found(day, start, match.end());
    }

    private @Nullable LocalDate numeric(Matcher match) {
        int first = number(match, 1);
        int second = number(match, 3);
        boolean shortYear = match.group(4) == null;
        int year = shortYear ? CENTURY + number(match, 5) : number(match, 4);
        boolean dotted = match.group(2).equals(".");
        // "3.11.22" is a version, except where people write days so.
        boolean padded = match.group(1).length() + match.group(3).length() == 4;
        if (shortYear && (year > CENTURY + LAST_SHORT_YEAR || (!padded && dotted && order != Order.DAY_FIRST))) {
            return null;
        }
        if (first > MONTHS_IN_YEAR || second > MONTHS_IN_YEAR || first == second) {
            return day(year, Math.min(first, second), Math.max(first, second));
        }
        if (dotted || order == Order.DAY_FIRST) {
            return day(year, second, first);
        }
        return order == Order.MONTH_FIRST ? day(year, first, second) : null;
    }

    private static @Nullable LocalDate yearFirst(Matcher match, int month) {
        return day(number(match, 1), month, number(match, 3));
    }

    private static @Nullable LocalDate day(int year, int month, int day) {
        return month >= 1
                        && month <= MONTHS_IN_YEAR
                        && YearMonth.of(year, month).isValidDay(day)
                ? LocalDate.of(year, month, day)
                : null;
    }

    private static int number(Matcher match, int group) {
        return Integer.parseInt(match.group(group));
    }

    private static int month(String name) {
        return MONTHS.getOrDefault(Texts.lower(name), 0);
    }

    /** Each name and each abbreviation of it. A whole name, and then an earlier language, has the right of way. */
    private static Map<String, Integer> months() {
        Map<String, Integer> months = new HashMap<>();
        List<String> names = WordList.MONTH_NAMES.entries();
        for (int i = 0; i < names.size(); i++) {
            for (String name : names.get(i).split("/", -1)) {
                months.put(name, i % MONTHS_IN_YEAR + 1);
                for (int length = SHORTEST_MONTH_NAME; length < name.length(); length++) {
                    months.putIfAbsent(name.substring(0, length), i % MONTHS_IN_YEAR + 1);
                }
            }
        }
        return Map.copyOf(months);
    }
}
