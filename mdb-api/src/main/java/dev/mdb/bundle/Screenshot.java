package dev.mdb.bundle;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A picture of a page from its top left corner, at one pixel to a CSS pixel, so that boxes lie on it. Immutable. */
public final class Screenshot {
    private final byte[] png;

    private Screenshot(byte[] png) {
        this.png = png;
    }

    /** Wraps a copy of a PNG file's bytes. */
    public static Screenshot ofPng(byte[] png) {
        return new Screenshot(png.clone());
    }

    /** Returns a copy of the PNG file's bytes. */
    public byte[] png() {
        return png.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Screenshot that && Arrays.equals(png, that.png);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(png);
    }
}
