package dev.mdb.bundle;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rectangle in whole CSS pixels, measured from the top left corner of the page. */
public final class Box {
    private final int x;
    private final int y;
    private final int width;
    private final int height;

    private Box(int x, int y, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    /** Creates a value from its parts. */
    public static Box of(int x, int y, int width, int height) {
        return new Box(x, y, width, height);
    }

    /** The left edge. */
    public int x() {
        return x;
    }

    /** The top edge. */
    public int y() {
        return y;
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
        return other instanceof Box that && x == that.x && y == that.y && width == that.width && height == that.height;
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, width, height);
    }

    @Override
    public String toString() {
        return "Box[x=" + x + ", y=" + y + ", width=" + width + ", height=" + height + "]";
    }
}
