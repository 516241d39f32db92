package dev.mdb.compiler.internal.dom;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words of one class list or id, split at punctuation, digits and capitals. */
public final class Names {
    static final Names NONE = new Names("");

    // Utility frameworks put dozens of classes on an element; the telling ones come first.
    private static final int MAX_WORDS = 24;

    private final String source;
    private final List<String> words = new ArrayList<>();
    private final Set<Hint> hints = EnumSet.noneOf(Hint.class);

    Names(String source) {
        this.source = source;
        int start = -1;
        for (int i = 0; i <= source.length() && words.size() < MAX_WORDS; i++) {
            char c = i < source.length() ? source.charAt(i) : ' ';
            boolean upper = c >= 'A' && c <= 'Z';
            boolean letter = upper || (c >= 'a' && c <= 'z');
            if (start >= 0 && (!letter || (upper && source.charAt(i - 1) >= 'a'))) {
                add(source.substring(start, i).toLowerCase(Locale.ROOT));
                start = -1;
            }
            if (letter && start < 0) {
                start = i;
            }
        }
    }

    private void add(String word) {
        Hint hint = words.isEmpty() ? null : ofPair(words.get(words.size() - 1), word);
        hint = hint != null ? hint : Hint.of(word);
        if (hint != null) {
            hints.add(hint);
        }
        words.add(word);
    }

    private static @Nullable Hint ofPair(String first, String second) {
        return switch (first) {
            case "sr" -> second.equals("only") ? Hint.SCREEN_READER : null;
            case "visually" -> second.equals("hidden") ? Hint.SCREEN_READER : null;
            case "screen" -> second.equals("reader") ? Hint.SCREEN_READER : null;
            case "line", "blob" -> second.startsWith("num") || second.equals("no") ? Hint.LINE_NUMBER : null;
            case "copy" -> second.equals("button") || second.equals("btn") ? Hint.COPY_BUTTON : null;
            case "tab" -> second.equals("content") || second.equals("panel") ? Hint.PANEL : null;
            case "math" -> second.equals("jax") || second.equals("element") ? Hint.FORMULA : null;
            default -> null;
        };
    }

    /** The attribute as the page wrote it. */
    public String source() {
        return source;
    }

    public List<String> words() {
        return words;
    }

    boolean suggests(Hint hint) {
        return hints.contains(hint);
    }
}
