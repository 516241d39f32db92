package dev.mdb.compiler.render;

import dev.mdb.compiler.internal.content.Cell;
import dev.mdb.compiler.internal.content.Leaf;
import dev.mdb.compiler.internal.content.Span;
import dev.mdb.compiler.internal.content.SpanRun;
import dev.mdb.compiler.internal.dom.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The places where a leaf that is too large for one chunk may be cut: between rows, or between words. */
final class Slices {
    // In characters. Above every row, a longer header would make the chunks many times the size of the page.
    private static final int LONGEST_HEADER_ALWAYS_REPEATED = 2_000;

    private final Leaf leaf;
    private final List<List<Span>> words = new ArrayList<>();
    private final boolean repeatsHeader;

    Slices(Leaf leaf, Predicate<Leaf> fitsInChunk) {
        this.leaf = leaf;
        repeatsHeader = leaf.kind() == Leaf.Kind.TABLE && isHeaderRepeatable(leaf, fitsInChunk);
        if (leaf.kind() == Leaf.Kind.PARAGRAPH || leaf.isHeading()) {
            List<Span> word = new ArrayList<>();
            for (Span span : leaf.spans()) {
                word = split(span, word);
            }
            if (!word.isEmpty()) {
                words.add(word);
            }
        }
    }

    private static boolean isHeaderRepeatable(Leaf table, Predicate<Leaf> fitsInChunk) {
        Leaf header = Leaf.table(table.rows().subList(0, 1), table.container(), table.origin());
        return header.text().length() <= LONGEST_HEADER_ALWAYS_REPEATED || fitsInChunk.test(header);
    }

    private List<Span> split(Span span, List<Span> started) {
        List<Span> word = started;
        String text = span.kind() == Span.Kind.TEXT ? span.text() : "";
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == ' ' || Texts.isUnspaced(text.charAt(i))) {
                word.add(span.withText(text.substring(start, i + 1)));
                words.add(word);
                word = new ArrayList<>();
                start = i + 1;
            }
        }
        if (span.kind() != Span.Kind.TEXT || start < text.length()) {
            word.add(start == 0 ? span : span.withText(text.substring(start)));
        }
        if (span.kind() == Span.Kind.BREAK) {
            words.add(word);
            return new ArrayList<>();
        }
        return word;
    }

    /** The number of parts: 1 for what cannot be cut. */
    int count() {
        return Math.max(1, leaf.kind() == Leaf.Kind.TABLE ? leaf.rows().size() - 1 : words.size());
    }

    /** The leaf with only these parts. A table keeps its header, which is blank in later slices if it is far too long. */
    Leaf slice(int from, int to) {
        if (to - from == count()) {
            return leaf;
        }
        if (leaf.kind() == Leaf.Kind.TABLE) {
            List<List<Cell>> rows = new ArrayList<>(leaf.rows().subList(from, to + 1));
            rows.set(0, from == 0 || repeatsHeader ? leaf.rows().get(0) : blankHeader(rows.subList(1, rows.size())));
            return Leaf.table(rows, leaf.container(), leaf.origin());
        }
        SpanRun run = new SpanRun();
        words.subList(from, to).forEach(run::addAll);
        return leaf.withSpans(run.finish());
    }

    // As wide as the real one, it could fill every chunk by itself.
    private static List<Cell> blankHeader(List<List<Cell>> rows) {
        return Collections.nCopies(rows.stream().mapToInt(List::size).reduce(1, Math::max), Cell.EMPTY);
    }

    /** A table's slice without the header that it repeats; any other leaf as it is. */
    static Leaf withoutHeader(Leaf slice) {
        return slice.kind() == Leaf.Kind.TABLE
                ? Leaf.table(slice.rows().subList(1, slice.rows().size()), slice.container(), slice.origin())
                : slice;
    }

    /** Moves a cut back to the end of a sentence, if one ends in the second half of the slice. */
    int preferredEnd(int from, int to) {
        for (int end = to; to < words.size() && end > (from + to) / 2; end--) {
            String word = Span.textOf(words.get(end - 1)).strip();
            if (!word.isEmpty() && ".!?。！？".indexOf(word.charAt(word.length() - 1)) >= 0) {
                return end;
            }
        }
        return to;
    }
}
