package dev.mdb.reader.terminal;

/** A terminal, as far as the reader needs one. One thread reads while another writes. */
public interface Screen {
    /** What {@link #read} returns when the terminal is gone. */
    int END = -1;

    /** What {@link #read} returns when nothing came in time. */
    int NOTHING = -2;

    /** The width in cells. */
    int columns();

    /** The height in cells. */
    int rows();

    /** Returns the next UTF-16 unit of input, waiting at most this long. */
    int read(int millis);

    /** Writes text and escape sequences, and flushes them. */
    void write(String text);

    /** Has this run, on any thread, whenever the size has changed. */
    default void onResize(Runnable listener) {}

    /** Hands the terminal back to the shell, and returns when the user has resumed the program. */
    default void suspend() {}
}
