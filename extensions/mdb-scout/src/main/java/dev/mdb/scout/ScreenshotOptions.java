package dev.mdb.scout;

/** How a picture of a {@link Tab} is taken. Immutable. */
public final class ScreenshotOptions {
    private final boolean wholePage;
    private final int longestSide;

    private ScreenshotOptions(Builder builder) {
        this.wholePage = builder.wholePage;
        this.longestSide = builder.longestSide;
    }

    /** Returns the value with every setting at its default. */
    public static ScreenshotOptions defaults() {
        return builder().build();
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Whether it shows the whole page, cut at 16,384 pixels a side. By default it shows the window. */
    public boolean wholePage() {
        return wholePage;
    }

    /** The length to which a larger picture is scaled down. By default one pixel is a CSS pixel. */
    public int longestSide() {
        return longestSide;
    }

    /** Builds {@link ScreenshotOptions} values. Not thread-safe. */
    public static final class Builder {
        private boolean wholePage;
        private int longestSide = Integer.MAX_VALUE;

        private Builder() {}

        /** Sets {@link ScreenshotOptions#wholePage()}. */
        public Builder wholePage(boolean wholePage) {
            this.wholePage = wholePage;
            return this;
        }

        /**
         * Sets {@link ScreenshotOptions#longestSide()}.
         *
         * @throws IllegalArgumentException if it is under 1
         */
        public Builder longestSide(int pixels) {
            if (pixels < 1) {
                throw new IllegalArgumentException("longestSide must be at least 1, but is " + pixels);
            }
            this.longestSide = pixels;
            return this;
        }

        /** Returns the immutable value. */
        public ScreenshotOptions build() {
            return new ScreenshotOptions(this);
        }
    }
}
