package dev.mdb.reader;

/** A stretch of a {@link Prose}'s text; the end is exclusive. */
record Span(int start, int end) {
    boolean contains(int offset) {
        return offset >= start && offset < end;
    }
}
