package dev.mdb.reader;

import java.util.regex.Pattern;

/** Writes text into the reader's own pages so that it stays text. */
final class Markdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&|~$#]|^[-+=]|(?<=^\\d{1,9})[.)]");

    private Markdown() {}

    static String text(String text) {
        return MARKUP.matcher(Cells.clean(text).strip()).replaceAll("\\\\$0");
    }

    static String link(String text, String address) {
        String escaped = Cells.clean(address).replace(" ", "%20").replaceAll("[\\\\()<>]|&(?=#?\\w+;)", "\\\\$0");
        return "[" + text(text.isBlank() ? address : text) + "](" + escaped + ")";
    }

    /** Makes a sentence of a phrase. */
    static String sentence(String phrase) {
        boolean isName = phrase.matches("(?s)(mdb|\\S*[./:-]\\S).*");
        return text(phrase.isEmpty() || isName ? phrase : Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1))
                + ".";
    }
}
