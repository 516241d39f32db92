package dev.mdb.compiler.internal.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Plain words of which every match of some regular expressions holds one, in any case. Looking for them is many times
 * faster than trying each expression at each place, and most texts have none.
 */
public final class Clues {
    private static final int SLOTS = 128;
    private static final String[] NO_WORDS = {};

    /** The words, filed by their last letters. */
    private final String[][] byLast = new String[SLOTS][];
    /** For each last letter, a bit for each letter that may come before it. */
    private final long[] beforeLast = new long[SLOTS];
    /** Whether some expression can match without any plain word. */
    private final boolean always;

    Clues(List<String> expressions) {
        Arrays.fill(byLast, NO_WORDS);
        List<String> words = new Reader(String.join("|", expressions)).alternatives();
        always = words.contains("");
        for (String word : always ? List.<String>of() : words) {
            int slot = word.charAt(word.length() - 1) % SLOTS;
            byLast[slot] = Arrays.copyOf(byLast[slot], byLast[slot].length + 1);
            byLast[slot][byLast[slot].length - 1] = word;
            beforeLast[slot] |= word.length() == 1 ? -1 : 1L << word.charAt(word.length() - 2);
        }
    }

    /** False only if none of the expressions can match any part of the text. */
    public boolean areIn(String text) {
        char previous = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = fold(text.charAt(at));
            if ((beforeLast[c % SLOTS] & (1L << previous)) != 0) {
                for (String word : byLast[c % SLOTS]) {
                    if (startsWith(text, at + 1 - word.length(), word)) {
                        return true;
                    }
                }
            }
            previous = c;
        }
        return always;
    }

    private static boolean startsWith(String text, int at, String word) {
        if (at < 0) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (fold(text.charAt(at + i)) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static char fold(char c) {
        return c < 0x80
                ? (c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c)
                : Character.toLowerCase(Character.toUpperCase(c));
    }

    /** Reads an expression, and passes over each part that is not plain or that a match may lack. */
    private static final class Reader {
        private static final List<String> NOTHING = List.of("");

        private final String source;
        private int at;

        Reader(String source) {
            this.source = source;
        }

        List<String> alternatives() {
            List<String> words = new ArrayList<>(sequence());
            while (skip("|")) {
                words.addAll(sequence());
            }
            return words;
        }

        /** Of the parts that follow one another, the one whose shortest word is the longest. */
        private List<String> sequence() {
            List<String> best = NOTHING;
            StringBuilder word = new StringBuilder();
            while (at < source.length() && source.charAt(at) != '|' && source.charAt(at) != ')') {
                char c = source.charAt(at++);
                boolean plain = "\\([.^$".indexOf(c) < 0 && !Character.isSurrogate(c);
                List<String> inside = plain ? NOTHING : special(c);
                boolean once = !skipQuantifier();
                if (plain && once) {
                    word.append(fold(c));
                } else {
                    best = better(better(best, List.of(word.toString())), once ? inside : NOTHING);
                    word.setLength(0);
                }
            }
            return better(best, List.of(word.toString()));
        }

        private List<String> special(char opening) {
            if (opening == '(') {
                boolean matched = skip("?:") || !skip("?");
                List<String> words = alternatives();
                at++;
                return matched ? words : NOTHING;
            }
            if (opening == '[') {
                skip("^");
                // A bracket that comes first is a member.
                skip("]");
                while (!skip("]")) {
                    char c = source.charAt(at++);
                    if (c == '\\' || c == '[') {
                        special(c);
                    }
                }
            } else if (opening == '\\') {
                char escaped = source.charAt(at++);
                if ("pPx".indexOf(escaped) >= 0 && skip("{")) {
                    at = source.indexOf('}', at) + 1;
                } else if (Character.isLetterOrDigit(escaped) && "bBdDhsStwW".indexOf(escaped) < 0) {
                    throw new IllegalStateException("words.txt has an escape that is not read: \\" + escaped);
                }
            }
            return NOTHING;
        }

        private boolean skipQuantifier() {
            int start = at;
            while (at < source.length() && "?*+{".indexOf(source.charAt(at)) >= 0) {
                at = source.charAt(at) == '{' ? source.indexOf('}', at) + 1 : at + 1;
            }
            return at > start;
        }

        private boolean skip(String text) {
            boolean found = source.startsWith(text, at);
            at += found ? text.length() : 0;
            return found;
        }

        private static List<String> better(List<String> first, List<String> second) {
            return shortest(second) > shortest(first) ? second : first;
        }

        private static int shortest(List<String> words) {
            int shortest = Integer.MAX_VALUE;
            for (String word : words) {
                shortest = Math.min(shortest, word.length());
            }
            return shortest;
        }
    }
}
