package dev.mdb.mcp.pages;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.mdb.Link;
import dev.mdb.mcp.tool.ToolError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** An agent's regular expression over links, in any letter case. RE2 never backtracks, and its size is bounded here. */
final class LinkPattern {
    private static final int MAX_LENGTH = 1_000;
    private static final int MAX_UNROLLED = 200_000;
    private static final int MAX_PROGRAM = 5_000;
    private static final int MAX_SUBJECT = 4_096;
    private static final Duration DEADLINE = Duration.ofSeconds(5);
    private static final java.util.regex.Pattern COUNT = java.util.regex.Pattern.compile("\\{(?:\\d*,)?(\\d+),?}");
    // A class's name, an escape, the start of a named group, flags, or any other character.
    private static final java.util.regex.Pattern TOKEN =
            java.util.regex.Pattern.compile("(?s)\\\\[pP](?:\\{[^}]*}|.)|\\\\.|\\(\\?P<|\\(\\?[imsU-]+[:)]|.");

    private final Pattern pattern;

    LinkPattern(String typed) {
        if (typed.length() > MAX_LENGTH || unrolledLength(typed) > MAX_UNROLLED) {
            throw tooLarge();
        }
        try {
            pattern = Pattern.compile(TOKEN.matcher(typed).replaceAll(token -> Matcher.quoteReplacement(fold(token))));
        } catch (PatternSyntaxException e) {
            throw new ToolError(
                    "pattern is no regular expression that can be used (" + e.getDescription() + ")",
                    "correct it, without look-around or back-references",
                    e);
        }
        if (pattern.programSize() > MAX_PROGRAM) {
            throw tooLarge();
        }
    }

    /** Returns the links whose text or address has a match. */
    List<Link> filter(List<Link> links) {
        long deadline = System.nanoTime() + DEADLINE.toNanos();
        List<Link> found = new ArrayList<>();
        for (Link link : links) {
            if (System.nanoTime() - deadline > 0) {
                throw tooLarge();
            }
            if (matches(link.text()) || matches(link.url())) {
                found.add(link);
            }
        }
        return found;
    }

    private boolean matches(String text) {
        return pattern.matcher(lower(text.substring(0, Math.min(text.length(), MAX_SUBJECT))))
                .find();
    }

    /** Both sides are put in lower case, since RE2/J's own folding never ends on letters newer than its tables. */
    private static String fold(MatchResult match) {
        String token = match.group();
        if (token.startsWith("(?") && !token.endsWith("<")) {
            return token.replaceAll("[i-]", "").replace("(?)", "");
        }
        return token.startsWith("\\") || token.startsWith("(") ? token : lower(token);
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT).replace('ς', 'σ');
    }

    /** Compiling writes out each counted repeat. Only those that do not follow a single character can multiply. */
    private static double unrolledLength(String typed) {
        double nested = 1;
        double single = 1;
        for (Matcher count = COUNT.matcher(typed); count.find(); ) {
            double times = Math.max(1, Double.parseDouble(count.group(1)));
            if (count.start() > 0 && ")E".indexOf(typed.charAt(count.start() - 1)) >= 0) {
                nested *= times;
            } else {
                single = Math.max(single, times);
            }
        }
        return nested * single * typed.length();
    }

    private static ToolError tooLarge() {
        return new ToolError("pattern is too large to match in good time", "give a shorter one, with fewer repeats");
    }
}
