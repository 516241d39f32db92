package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;

/** The code at one address. The inline scripts of a document count as one. Immutable. */
public final class Script {
    private final String url;
    private final int length;
    private final int lastLine;

    Script(String url, int length, int lastLine) {
        this.url = url;
        this.length = length;
        this.lastLine = lastLine;
    }

    /** The address. */
    public String url() {
        return url;
    }

    /** Its characters. */
    public int length() {
        return length;
    }

    /** The number of its last line. */
    public int lastLine() {
        return lastLine;
    }

    @Override
    public String toString() {
        return Texts.clip(url, 300) + " (" + length + " characters, to line " + lastLine + ")";
    }
}
