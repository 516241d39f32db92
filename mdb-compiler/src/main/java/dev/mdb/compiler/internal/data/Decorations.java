package dev.mdb.compiler.internal.data;

import dev.mdb.spi.ImageRules;
import java.util.Locale;

/** Tells by its names whether a picture or a drawing only decorates the page. */
public final class Decorations {
    private static final WordSearch WORDS = WordList.DECORATION_WORDS.search("(?<![a-z])", "(?![a-z])");

    private Decorations() {}

    public static boolean isNamedIn(String names) {
        return ImageRules.namesEmblem(names) || WORDS.isIn(names.toLowerCase(Locale.ROOT));
    }
}
