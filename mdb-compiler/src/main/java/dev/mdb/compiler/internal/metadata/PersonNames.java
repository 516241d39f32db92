package dev.mdb.compiler.internal.metadata;

import dev.mdb.compiler.internal.data.Clues;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.dom.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where the names in a byline start and end. */
final class PersonNames {
    private static final String STOP = "(?!" + WordList.AFTER_NAME_WORDS.alternatives() + "(?!\\p{L}))";
    // A word before a number is a month.
    private static final String WORD = STOP + "\\p{Lu}[\\p{L}\\p{M}\\d.'’-]{0,30}+(?!\\s\\d\\d?(?:st|nd|rd|th)?,)";
    private static final String NAME =
            WORD + "(?: (?:" + WordList.NAME_PARTICLES.alternatives() + " ){0,2}" + WORD + "){0,4}";
    private static final String AND = "\\s?,?\\s" + WordList.NAME_CONJUNCTIONS.alternatives() + "\\s";
    // After a comma there may be a job or a place, so this joins names only in a list that ends with "and".
    private static final Pattern NAMES =
            Pattern.compile(NAME + "(?:(?:\\s?,\\s" + NAME + "){0,8}" + AND + NAME + "){0,4}");
    private static final Pattern FURTHER_NAME =
            Pattern.compile("\\s?,\\s+(\\p{Lu}[\\p{Ll}'’-]+ \\p{Lu}[\\p{L}'’-]*\\p{Ll})(?=\\s?,|\t|$|\\s[|·•–—])");
    private static final Set<String> JOBS_AND_PLACES = WordList.JOB_AND_PLACE_WORDS.set();
    private static final Pattern UNSPACED_NAME = Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\p{IsKatakana}]{2,8}");
    private static final Pattern HANDLE = Pattern.compile("\\p{L}[\\p{L}\\d._/-]{1,30}(?=\t|$)");
    private static final Pattern AFTER_NAME = Pattern.compile(
            "$|\t|\\s?[^\\p{L}\\s:]|\\s(?:" + WordList.AFTER_NAME_WORDS.alternatives() + "(?!\\p{L})|\\p{L}+\\.? \\d)");
    // One word before a number is a month or a day of the week.
    private static final Pattern PART_OF_DATE = Pattern.compile(",? (?:\\p{L}{3,9} )?\\d\\d?(?![\\d.])");
    private static final Pattern LEAD_IN = WordList.BYLINE_LEAD_INS.pattern("(?iu)", "(?:\\s?[:：]\\s?|\\s)");
    private static final Clues LEAD_IN_CLUES = WordList.BYLINE_LEAD_INS.clues();
    // After a word, but not after an initial or "Jr", it ends the line.
    private static final Pattern FULL_STOP = Pattern.compile("(?<=\\p{Ll}{3})\\.$");
    private static final Set<String> NOBODY = WordList.NOT_AUTHORS.set();
    private static final int LONGEST_NAMES = 200;
    private static final int MOST_WORDS_OF_NAME = 8;

    private PersonNames() {}

    /** The text without the "by" that may open it. */
    static String withoutLeadIn(String text) {
        Matcher leadIn = LEAD_IN.matcher(text);
        return leadIn.lookingAt() ? text.substring(leadIn.end()) : text;
    }

    static boolean isLeadIn(String text) {
        return LEAD_IN.matcher(text + " ").matches();
    }

    /** Each "by" in a line that could open an item of a byline: it follows a sign, an edge or, soon, a number. */
    static List<MatchResult> leadIns(String text) {
        if (!LEAD_IN_CLUES.areIn(text)) {
            return List.of();
        }
        List<MatchResult> found = new ArrayList<>();
        Matcher match = LEAD_IN.matcher(text).useTransparentBounds(true);
        // Trying the pattern at every word would take a quarter of the time of a whole page.
        int wordsLeft = 1;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (!Character.isLetter(c)) {
                wordsLeft = Texts.isDigit(c) ? 2 : Math.max(wordsLeft, c == ' ' ? 0 : 1);
            } else if (wordsLeft > 0 && (at == 0 || !Character.isLetter(text.charAt(at - 1)))) {
                wordsLeft--;
                if (match.region(at, text.length()).lookingAt()) {
                    found.add(match.toMatchResult());
                }
            }
        }
        return found;
    }

    /**
     * The names that start at an index, or an empty string if there are none or a sentence goes on after them.
     *
     * @param sure whether a name is known to stand there, so that one word will do
     */
    static String at(String text, int start, boolean sure) {
        Matcher match = NAMES.matcher(text).region(start, text.length());
        boolean apart = start == 0 || text.charAt(start - 1) == Bylines.EDGE;
        boolean found = match.lookingAt()
                ? match.group().contains(" ") || (sure && !follows(PART_OF_DATE, text, match))
                : sure
                        && (match.usePattern(UNSPACED_NAME).lookingAt()
                                || (apart && match.usePattern(HANDLE).lookingAt()));
        if (!found || !follows(AFTER_NAME, text, match)) {
            return "";
        }
        String names = match.group().replace("\t,", ",").replace(Bylines.EDGE, ' ');
        return checked(
                FULL_STOP.matcher(names).replaceFirst("") + (names.contains(" ") ? further(text, match.end()) : ""));
    }

    /** The rest of a list that has only commas, as long as each item reads like a first and a last name. */
    private static String further(String text, int start) {
        StringBuilder names = new StringBuilder();
        Matcher next = FURTHER_NAME.matcher(text).region(start, text.length());
        while (next.lookingAt() && Collections.disjoint(Texts.words(next.group(1)), JOBS_AND_PLACES)) {
            names.append(", ").append(next.group(1));
            next.region(next.end(), text.length());
        }
        return names.toString();
    }

    private static boolean follows(Pattern pattern, String text, Matcher name) {
        return pattern.matcher(text).region(name.end(), text.length()).lookingAt();
    }

    /** The value if it could be one or more names; an empty string for addresses, sentences and stand-ins. */
    static String checked(String value) {
        List<String> words = Texts.words(value);
        boolean name = value.length() <= LONGEST_NAMES
                && value.chars().anyMatch(Character::isLetter)
                && (words.size() <= MOST_WORDS_OF_NAME || value.contains(",") || value.contains(";"))
                && !value.contains("://")
                && !value.contains("@")
                && !value.contains("[at]")
                && !NOBODY.contains(String.join(" ", words));
        return name ? value : "";
    }
}
