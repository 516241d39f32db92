package dev.mdb.reader;

import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.Span;
import java.util.stream.IntStream;

/** The places of a search's words in one page. A capital letter in the words makes case count. */
final class Matches {
    static final Matches NONE = new Matches("", new int[0]);

    private final String words;
    private final int[] starts;

    private Matches(String words, int[] starts) {
        this.words = words;
        this.starts = starts;
    }

    static Matches of(Prose prose, String words) {
        String text = Prose.fold(words).equals(words) ? prose.folded() : prose.text();
        IntStream.Builder starts = IntStream.builder();
        for (int at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length())) {
            starts.add(at);
        }
        return new Matches(words, starts.build().toArray());
    }

    String words() {
        return words;
    }

    int count() {
        return starts.length;
    }

    Span span(int index) {
        return new Span(starts[index], starts[index] + words.length());
    }

    /** Returns the index of the first match that ends after this offset, or else their number. */
    int from(int offset) {
        return Prose.first(starts.length, i -> starts[i] + words.length() > offset);
    }
}
