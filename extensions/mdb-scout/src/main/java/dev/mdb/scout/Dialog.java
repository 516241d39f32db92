package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;

/** A dialog that holds a page up until it is answered. Immutable. */
public final class Dialog {
    private final String type;
    private final String message;

    Dialog(String type, String message) {
        this.type = type;
        this.message = message;
    }

    /** One of {@code alert}, {@code confirm}, {@code prompt} and {@code beforeunload}. */
    public String type() {
        return type;
    }

    /** What it says. */
    public String message() {
        return message;
    }

    @Override
    public String toString() {
        return type + " \"" + Texts.clip(message, 300) + "\"";
    }
}
