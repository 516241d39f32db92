package dev.mdb.scout.internal.text;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.mdb.scout.internal.Problems;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Patterns as users write them. They match in linear time. */
public final class Patterns {
    private static final int MAX_LENGTH = 1_000;
    private static final Pattern NESTED_COUNTS = Pattern.compile(".*\\{\\d+(,\\d*)?}.*\\)\\{\\d\\d.*", Pattern.DOTALL);

    private Patterns() {}

    /** A {@code /regex/}, or a glob with {@code *}, or else a part of the address. A glob need not cover the query. */
    public static Predicate<String> forUrls(String pattern) {
        if (isRegex(pattern) || !pattern.contains("*")) {
            Pattern part = forText(pattern);
            return url -> part.matcher(url).find();
        }
        Pattern glob = compile(
                pattern,
                Arrays.stream(pattern.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*"))
                        + "([?#].*)?$");
        return url -> glob.matcher(url).find();
    }

    /** A {@code /regex/}, or else plain text. Case is ignored. */
    public static Pattern forText(String query) {
        return compile(query, isRegex(query) ? query.substring(1, query.length() - 1) : Pattern.quote(query));
    }

    private static boolean isRegex(String text) {
        return text.length() > 2 && text.startsWith("/") && text.endsWith("/");
    }

    private static Pattern compile(String typed, String regex) {
        if (typed.isEmpty() || typed.length() > MAX_LENGTH) {
            throw Problems.badArgument("a pattern has 1 to " + MAX_LENGTH + " characters", "correct it");
        }
        // Counts are expanded when a pattern is compiled, so nested ones multiply.
        if (isRegex(typed) && (NESTED_COUNTS.matches(regex) || regex.split("\\)\\{", -1).length > 4)) {
            throw Problems.badArgument(typed + " repeats too many groups by count", "use + or * there");
        }
        try {
            return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException e) {
            throw Problems.badArgument(typed + " is no RE2 pattern (" + e.getDescription() + ")", "correct it");
        }
    }
}
