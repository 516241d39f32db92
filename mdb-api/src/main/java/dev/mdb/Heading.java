package dev.mdb;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entry of a document's outline. */
public final class Heading {
    private final int level;
    private final String text;
    private final int start;
    private final int end;

    private Heading(int level, String text, int start, int end) {
        this.level = level;
        this.text = Objects.requireNonNull(text, "text");
        this.start = start;
        this.end = end;
    }

    /** Creates a value from its parts. */
    public static Heading of(int level, String text, int start, int end) {
        return new Heading(level, text, start, end);
    }

    /** The level in the body, from 1 to 6. */
    public int level() {
        return level;
    }

    /** The heading as plain text. */
    public String text() {
        return text;
    }

    /** Where the heading starts in {@link Document#body()}, in chars. */
    public int start() {
        return start;
    }

    /** Where its section ends, subsections included. */
    public int end() {
        return end;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Heading that
                && level == that.level
                && text.equals(that.text)
                && start == that.start
                && end == that.end;
    }

    @Override
    public int hashCode() {
        return Objects.hash(level, text, start, end);
    }

    @Override
    public String toString() {
        return "Heading[level=" + level + ", text=" + text + ", start=" + start + ", end=" + end + "]";
    }
}
