package dev.mdb.compiler.internal.data;

import java.util.regex.Pattern;

/** A pattern made of a {@link WordList}, which is tried only on a text that has one of the list's clues. */
public record WordSearch(Pattern pattern, Clues clues) {
    /** Whether the pattern matches any part of the text. */
    public boolean isIn(String text) {
        return clues.areIn(text) && pattern.matcher(text).find();
    }
}
