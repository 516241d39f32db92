package dev.mdb.reader.oracle;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * A body of text, which tells how much of another text it holds. It compares runs of letters and digits, so spacing,
 * line breaks and punctuation do not count, and a letter that OCR misread costs little.
 */
final class Phrases {
    // Long enough that a run seldom recurs by chance. An ideograph says about as much as three letters.
    private static final int RUN = 12;
    private static final int IDEOGRAPH = 3;

    private final String letters;
    private final Set<String> runs = new HashSet<>();

    Phrases(String text) {
        letters = letters(text);
        for (int at = 0; at < letters.length(); at++) {
            runs.add(letters.substring(at, Math.min(letters.length(), endOfRun(letters, at))));
        }
    }

    /** Returns how much a text says, in letters. */
    static int weight(String text) {
        return letters(text).chars().map(Phrases::weightOf).sum();
    }

    /** Returns the share of the text, from 0 to 1, that is in runs which this body has too. */
    double share(String text) {
        String sought = letters(text);
        if (endOfRun(sought, 0) > sought.length()) {
            return letters.contains(sought) ? 1 : 0;
        }
        BitSet found = new BitSet();
        for (int at = 0; endOfRun(sought, at) <= sought.length(); at++) {
            int end = endOfRun(sought, at);
            if (runs.contains(sought.substring(at, end))) {
                found.set(at, end);
            }
        }
        return (double) found.cardinality() / sought.length();
    }

    /** Whether the body has each of the words somewhere, as it may for a row of labels in another order. */
    boolean hasEachWord(String text) {
        return Arrays.stream(text.split("\\s+", -1)).map(Phrases::letters).allMatch(letters::contains);
    }

    /** Past the text's end if too little of it is left. */
    private static int endOfRun(String letters, int start) {
        int at = start;
        for (int weight = 0; weight < RUN && at <= letters.length(); at++) {
            weight += at < letters.length() ? weightOf(letters.charAt(at)) : 0;
        }
        return at;
    }

    private static int weightOf(int letter) {
        return letter >= 0x2E80 ? IDEOGRAPH : 1;
    }

    /** Drops accents, and merges the signs that look alike on a screen. */
    private static String letters(String text) {
        StringBuilder letters = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFKD)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .map(point -> switch (point) {
                    case 'i', '1' -> 'l';
                    case '0' -> 'o';
                    default -> point;
                })
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }
}
