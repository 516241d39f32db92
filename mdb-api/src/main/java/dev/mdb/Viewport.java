package dev.mdb;

import org.jspecify.annotations.Nullable;

/** The size of the window in which a page is laid out, in CSS pixels. Immutable. */
public final class Viewport {
    private static final int LEAST = 100;
    private static final int MOST = 10_000;

    private final int width;
    private final int height;

    private Viewport(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /**
     * Returns a window of this size.
     *
     * @throws IllegalArgumentException unless both sides are from 100 to 10,000
     */
    public static Viewport of(int width, int height) {
        if (Math.min(width, height) < LEAST || Math.max(width, height) > MOST) {
            throw new IllegalArgumentException("a viewport's sides are from " + LEAST + " to " + MOST
                    + " pixels, but this is " + width + "x" + height);
        }
        return new Viewport(width, height);
    }

    /** The width. */
    public int width() {
        return width;
    }

    /** The height. */
    public int height() {
        return height;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Viewport that && width == that.width && height == that.height;
    }

    @Override
    public int hashCode() {
        return 31 * width + height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
