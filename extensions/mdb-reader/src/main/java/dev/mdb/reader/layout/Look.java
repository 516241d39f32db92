package dev.mdb.reader.layout;

import dev.mdb.engine.Environment;

/** The choices of typography. Immutable. */
public final class Look {
    private static final int USUAL_WIDTH = 88;

    private final int width;
    private final boolean centred;
    private final boolean colour;

    private Look(int width, boolean centred, boolean colour) {
        this.width = width;
        this.centred = centred;
        this.colour = colour;
    }

    /** Returns the look for a column of this width, where 0 is the usual one. It heeds {@code NO_COLOR}. */
    public static Look of(int width, boolean centred, Environment environment) {
        return new Look(
                width == 0 ? USUAL_WIDTH : width,
                centred,
                environment.variable("NO_COLOR").isEmpty());
    }

    public boolean colour() {
        return colour;
    }

    /** Places the column on a screen of this many columns. */
    public Column on(int columns) {
        int edge = Math.min(2, columns / 30);
        int text = Math.max(1, Math.min(width, columns - 2 * edge));
        int left = centred ? Math.max(0, (columns - text) / 2) : 0;
        return new Column(left, text, Math.max(text, columns - left - edge));
    }

    /** Places the column where there is no screen. */
    public Column alone() {
        return new Column(0, width, width);
    }

    /**
     * Where text goes.
     *
     * @param room the width that code and tables may take, since they suffer from wrapping
     */
    public record Column(int left, int width, int room) {}
}
