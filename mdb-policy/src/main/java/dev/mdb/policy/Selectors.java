package dev.mdb.policy;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Checks the grammar of a CSS selector list, so that a slip shows when the policy is read and not on some later visit
 * to its host. Which pseudo-classes exist, and what goes in their parentheses, is the browser's to say.
 */
final class Selectors {
    private static final int MAX_LENGTH = 10_000;
    private static final String ESCAPE = "\\\\(?:\\p{XDigit}{1,6}+\\s?+|[^\\n])";
    private static final String NAME =
            "(?:--|-?+(?:[a-zA-Z_\\P{ASCII}]|" + ESCAPE + "))(?:[\\w\\P{ASCII}-]++|" + ESCAPE + ")*+";
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final String ATTRIBUTE = "\\[\\s*+(?:\\*?\\|)?" + NAME + "\\s*+(?:[~|^$*]?=\\s*+(?:" + STRING + "|"
            + NAME + ")\\s*+(?:[iIsS]\\s*+)?)?]";
    private static final Pattern TYPE = Pattern.compile("(?:\\*\\|)?(?:\\*|" + NAME + ")");
    private static final Pattern QUALIFIER = Pattern.compile("[.#]" + NAME + "|" + ATTRIBUTE);
    private static final Pattern PSEUDO = Pattern.compile("::?" + NAME);
    private static final Pattern IN_PARENTHESES = Pattern.compile(STRING + "|\\\\.|[^\"'\\\\]");
    private static final Pattern JOINT = Pattern.compile("\\s*+[,>+~]\\s*+|\\s++");

    private final String text;
    private int at;

    private Selectors(String text) {
        this.text = text;
    }

    /** Returns the selector without the blanks around it. */
    static String checked(String typed) {
        if (typed.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a selector is longer than " + MAX_LENGTH + " characters");
        }
        Selectors reader = new Selectors(typed.replace('\u00a0', ' ').strip());
        if (!reader.list()) {
            String rest = reader.text.substring(reader.at);
            throw new IllegalArgumentException("\"" + typed + "\" is not a CSS selector ("
                    + (rest.isEmpty() ? "it ends too soon" : "it goes wrong at \"" + rest + "\"") + ")");
        }
        return reader.text;
    }

    private boolean list() {
        while (compound()) {
            if (at == text.length()) {
                return true;
            }
            if (!take(JOINT)) {
                return false;
            }
        }
        return false;
    }

    private boolean compound() {
        int start = at;
        take(TYPE);
        while (true) {
            if (take(PSEUDO)) {
                if (text.startsWith("(", at) && !parentheses()) {
                    return false;
                }
            } else if (!take(QUALIFIER)) {
                return at > start;
            }
        }
    }

    private boolean parentheses() {
        int depth = 0;
        do {
            depth += text.startsWith("(", at) ? 1 : text.startsWith(")", at) ? -1 : 0;
            if (!take(IN_PARENTHESES)) {
                return false;
            }
        } while (depth > 0);
        return true;
    }

    private boolean take(Pattern token) {
        Matcher match = token.matcher(text).region(at, text.length());
        boolean found = match.lookingAt();
        at = found ? match.end() : at;
        return found;
    }
}
