package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;

/** A line of the console of a tab. Immutable. */
public final class ConsoleMessage {
    private final String level;
    private final String text;

    ConsoleMessage(String level, String text) {
        this.level = level;
        this.text = text;
    }

    /** Such as {@code log}, {@code warning} or {@code error}. An uncaught exception is an error. */
    public String level() {
        return level;
    }

    /** The message, cut at 2,000 characters. */
    public String text() {
        return text;
    }

    /** Whether it reports an error. */
    public boolean isError() {
        return level.equals("error") || level.equals("assert");
    }

    @Override
    public String toString() {
        return "[" + level + "] " + Texts.line(text);
    }
}
