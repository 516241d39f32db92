package dev.mdb.reader;

import dev.mdb.reader.terminal.Input;
import dev.mdb.reader.text.Cells;
import java.util.function.Consumer;

/** A line that is being typed. */
final class Prompt {
    final String label;
    /** Whether it stands for a search field on the page, which Tab leaves for the next item. */
    final boolean isField;

    private final Consumer<String> action;
    private String before = "";
    private String after = "";

    Prompt(String label, boolean isField, Consumer<String> action) {
        this.label = label;
        this.isField = isField;
        this.action = action;
    }

    /** The text to the left of the cursor. */
    String before() {
        return before;
    }

    String after() {
        return after;
    }

    void insert(String text) {
        before += Cells.clean(text);
    }

    void accept() {
        if (!(before + after).isBlank()) {
            action.accept(before + after);
        }
    }

    void edit(Input.Key key) {
        String line = before + after;
        int cursor = before.length();
        int right = after.isEmpty() ? cursor : Cells.next(line, cursor);
        switch (key.name()) {
            case "Backspace" -> before = line.substring(0, left());
            case "Delete", "C-d" -> after = line.substring(right);
            case "C-u" -> before = "";
            case "C-k" -> after = "";
            case "C-w" -> before = before.substring(0, before.stripTrailing().lastIndexOf(' ') + 1);
            case "Left", "C-b" -> moveTo(left());
            case "Right", "C-f" -> moveTo(right);
            case "Home", "C-a" -> moveTo(0);
            case "End", "C-e" -> moveTo(line.length());
            default -> insert(key.isCharacter() ? key.name() : "");
        }
    }

    private int left() {
        int last = 0;
        for (int at = 0; at < before.length(); at = Cells.next(before, at)) {
            last = at;
        }
        return last;
    }

    private void moveTo(int cursor) {
        String line = before + after;
        before = line.substring(0, cursor);
        after = line.substring(cursor);
    }
}
