package dev.mdb.reader.text;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * A page's visible text as one string, with its structure beside it. Focus, matches and the reading position are all
 * offsets into that string, so they hold across wrapped lines and at every width. The text is {@linkplain Cells#clean
 * clean} but for line ends, one of which follows each passage and cell.
 *
 * @param styles the {@link Style} of each character of the text
 * @param folded the text in lower case, character for character
 * @param footnotes where each footnote starts, by the fragment that its marks link to
 */
public record Prose(
        String text,
        String styles,
        String folded,
        List<Passage> passages,
        List<Item> items,
        Map<String, Integer> footnotes) {

    public static String fold(String text) {
        char[] folded = text.toCharArray();
        for (int i = 0; i < folded.length; i++) {
            folded[i] = Character.isSpaceChar(folded[i]) ? ' ' : Character.toLowerCase(folded[i]);
        }
        return new String(folded);
    }

    /** Returns the first index below {@code size} that passes a test which all later ones pass too, or else the size. */
    public static int first(int size, IntPredicate test) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public String text(Span span) {
        return text.substring(span.start(), span.end());
    }

    /** Returns the text with a space in place of each character that has one of these styles. */
    public String textWithout(Span span, int anyStyle) {
        StringBuilder kept = new StringBuilder();
        for (int at = span.start(); at < span.end(); at++) {
            kept.append(Style.has(styles.charAt(at), anyStyle) ? ' ' : text.charAt(at));
        }
        return kept.toString();
    }

    /** Returns the index of the first item that ends after this offset, or else the number of items. */
    public int itemFrom(int offset) {
        return first(items.size(), i -> items.get(i).span().end() > offset);
    }

    /** Returns the offset of the first passage that starts at or after this place in the markdown. */
    public int offsetOfSource(int source) {
        int index = first(passages.size(), i -> passages.get(i).source() >= source);
        return index == passages.size()
                ? text.length()
                : passages.get(index).span().start();
    }
}
