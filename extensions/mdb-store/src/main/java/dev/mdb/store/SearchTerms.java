package dev.mdb.store;

import dev.mdb.MdbException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A query as people type it: words and "quoted phrases", all of which must occur. Nothing else is syntax. */
record SearchTerms(List<Phrase> phrases) {
    static final int MAX_WORDS = 200;
    static final int SNIPPET_LENGTH = 240;
    private static final int LEAD_IN = 60;
    private static final Pattern PART =
            Pattern.compile("[\"\u201c\u201d]([^\"\u201c\u201d]*)[\"\u201c\u201d]?|[^\\s\\h\"\u201c\u201d]+");

    /**
     * Words that must follow one another.
     *
     * @param stem whether this is a single word that also stands for longer ones
     */
    record Phrase(List<String> words, boolean stem) {
        boolean isAt(List<String> line, int at) {
            return stem
                    ? line.get(at).startsWith(words.get(0))
                    : line.subList(at, Math.min(line.size(), at + words.size())).equals(words);
        }
    }

    static SearchTerms parse(String query) {
        List<Phrase> phrases = new ArrayList<>();
        int count = 0;
        for (Matcher part = PART.matcher(query); part.find(); ) {
            List<String> words = Words.of(part.group());
            count += words.size();
            if (!words.isEmpty()) {
                boolean stem = part.group(1) == null
                        && words.size() == 1
                        && words.get(0).length() >= 3
                        && part.group().length() >= 3;
                phrases.add(new Phrase(words, stem));
            }
        }
        if (count > MAX_WORDS) {
            throw new MdbException(
                    MdbException.Kind.TOO_LARGE, null, "the query has over " + MAX_WORDS + " words", "shorten it");
        }
        return new SearchTerms(phrases);
    }

    /** Returns the line that has the most of the terms, cut to show the first. Running text beats a heading. */
    String snippet(String text) {
        String best = "";
        int bestRank = -1;
        int bestStart = 0;
        for (String line : text.lines().toList()) {
            List<String> words = Words.of(line);
            int rank = line.startsWith("#") ? 0 : 1;
            int first = words.size();
            for (Phrase phrase : phrases) {
                for (int at = 0; at < words.size(); at++) {
                    if (phrase.isAt(words, at)) {
                        rank += 2;
                        first = Math.min(first, at);
                        break;
                    }
                }
            }
            if (rank > bestRank) {
                best = line;
                bestRank = rank;
                bestStart = first == words.size() ? 0 : startOfWord(line, first);
            }
            if (rank > 2 * phrases.size()) {
                break;
            }
        }
        return Excerpt.around(best, bestStart, LEAD_IN, SNIPPET_LENGTH);
    }

    private static int startOfWord(String line, int index) {
        Words words = new Words(line);
        for (int i = 0; i <= index; i++) {
            words.next();
        }
        return words.start();
    }
}
