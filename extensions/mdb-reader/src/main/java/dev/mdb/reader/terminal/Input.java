package dev.mdb.reader.terminal;

/** What a terminal sends. */
public sealed interface Input {
    /** A character that was typed, or a name of several: {@code Enter}, {@code S-Tab}, {@code C-d}, {@code WheelUp}. */
    record Key(String name) implements Input {
        public boolean isCharacter() {
            return name.codePointCount(0, name.length()) == 1;
        }
    }

    /** A press of the left button, counted from 0. */
    record Click(int column, int row) implements Input {}

    /** Text that was pasted, and so is never a command. */
    record Paste(String text) implements Input {}

    /** The terminal's answer on whether it draws sixels. */
    record Sixels(boolean supported) implements Input {}

    /** The terminal's answer on the size of a cell, in pixels. */
    record CellSize(int width, int height) implements Input {}

    /** The terminal is gone. */
    record End() implements Input {}
}
