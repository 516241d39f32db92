package dev.mdb.web;

import dev.mdb.CaptureOptions;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a source package is made. Immutable. */
public final class PackageOptions {
    private final CaptureOptions capture;
    private final @Nullable String fallbackUrl;
    private final Consumer<String> progress;

    private PackageOptions(Builder builder) {
        this.capture = builder.capture;
        this.fallbackUrl = builder.fallbackUrl;
        this.progress = builder.progress;
    }

    /** Returns the value with every setting at its default. */
    public static PackageOptions defaults() {
        return builder().build();
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** How each page is loaded. */
    public CaptureOptions capture() {
        return capture;
    }

    /** Another address of the same text, such as the publisher's own copy, for when the page cannot be read. */
    public Optional<String> fallbackUrl() {
        return Optional.ofNullable(fallbackUrl);
    }

    /** Hears of each step as it starts, in a few words, on the thread that asked for the package. */
    public Consumer<String> progress() {
        return progress;
    }

    /** Builds {@link PackageOptions} values. Not thread-safe. */
    public static final class Builder {
        private CaptureOptions capture = CaptureOptions.defaults();
        private @Nullable String fallbackUrl;
        private Consumer<String> progress = step -> {};

        private Builder() {}

        /** Sets {@link PackageOptions#capture()}. */
        public Builder capture(CaptureOptions capture) {
            this.capture = Objects.requireNonNull(capture, "capture");
            return this;
        }

        /** Sets {@link PackageOptions#fallbackUrl()}. */
        public Builder fallbackUrl(@Nullable String fallbackUrl) {
            this.fallbackUrl = fallbackUrl;
            return this;
        }

        /** Sets {@link PackageOptions#progress()}. */
        public Builder progress(Consumer<String> progress) {
            this.progress = Objects.requireNonNull(progress, "progress");
            return this;
        }

        /** Returns the immutable value. */
        public PackageOptions build() {
            return new PackageOptions(this);
        }
    }
}
