package dev.mdb.store;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A cursor over the words of a text, for the index, queries and snippets alike. Every punctuation mark splits, so
 * {@code lru_cache} is found inside {@code functools.lru_cache}. In scripts that are written without spaces each
 * character is a word, so a phrase finds any run of them with no dictionary.
 */
final class Words {
    private static final int MAX_LENGTH = 255;
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f\\ufe00-\\ufe0f]+");

    private final String text;
    private int start;
    private int end;

    Words(String text) {
        this.text = text;
    }

    static List<String> of(String text) {
        List<String> all = new ArrayList<>();
        for (Words words = new Words(text); words.next(); ) {
            all.add(words.word());
        }
        return all;
    }

    /** Whether this word is a character of a script without spaces. */
    static boolean isUnspaced(String word) {
        return !word.isEmpty() && standsAlone(word.codePointAt(0));
    }

    boolean next() {
        start = end;
        while (start < text.length() && !Character.isLetterOrDigit(text.codePointAt(start))) {
            start += Character.charCount(text.codePointAt(start));
        }
        if (start == text.length()) {
            return false;
        }
        int first = text.codePointAt(start);
        boolean alone = standsAlone(first);
        end = start + Character.charCount(first);
        while (end < text.length() && end - start < MAX_LENGTH) {
            int c = text.codePointAt(end);
            if (!isMark(c) && (alone || !Character.isLetterOrDigit(c) || standsAlone(c))) {
                break;
            }
            end += Character.charCount(c);
        }
        return true;
    }

    int start() {
        return start;
    }

    /** The current word, without regard to case, accents or width. */
    String word() {
        String word = text.substring(start, end);
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) > 0x7f) {
                String bare = ACCENTS.matcher(Normalizer.normalize(word, Normalizer.Form.NFKD))
                        .replaceAll("");
                // By way of upper case, a sharp s becomes "ss", and a final sigma the usual one.
                return bare.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace('\u03c2', '\u03c3');
            }
        }
        return word.toLowerCase(Locale.ROOT);
    }

    private static boolean isMark(int c) {
        if (c < 0x300) {
            return false;
        }
        int type = Character.getType(c);
        // Half-width voicing marks count as letters, and decomposed Hangul spells one syllable with several.
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || c == 0xff9e
                || c == 0xff9f
                || (c >= 0x1160 && c <= 0x11ff);
    }

    private static boolean standsAlone(int c) {
        return c >= 0xe00
                && switch (Character.UnicodeScript.of(c)) {
                    case HAN, HIRAGANA, KATAKANA, HANGUL, THAI, LAO, KHMER, MYANMAR -> true;
                    default -> c == 0x30fc || c == 0xff70; // The long vowel mark belongs to no one script.
                };
    }
}
