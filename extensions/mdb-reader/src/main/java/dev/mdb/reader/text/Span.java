package dev.mdb.reader.text;

/** A stretch of a {@link Prose}'s text; the end is exclusive. */
public record Span(int start, int end) {
    public boolean contains(int offset) {
        return offset >= start && offset < end;
    }
}
