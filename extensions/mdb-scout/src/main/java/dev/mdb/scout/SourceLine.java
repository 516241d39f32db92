package dev.mdb.scout;

/** A line of a script, or the part of a long line that matched. Immutable. */
public final class SourceLine {
    private final String url;
    private final int line;
    private final int column;
    private final String text;

    SourceLine(String url, int line, int column, String text) {
        this.url = url;
        this.line = line;
        this.column = column;
        this.text = text;
    }

    /** The address of the script; for an inline one, that of its document. */
    public String url() {
        return url;
    }

    /** The line in that file, from 1. */
    public int line() {
        return line;
    }

    /** The column of the match, from 1. */
    public int column() {
        return column;
    }

    /** The text. */
    public String text() {
        return text;
    }

    @Override
    public String toString() {
        return line + (column > 1 ? ":" + column : "") + ": " + text;
    }
}
