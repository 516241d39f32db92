package dev.mdb.web;

import dev.mdb.CaptureOptions;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** How a file is downloaded. Immutable. */
public final class DownloadOptions {
    /** Hears how far a download has come, on the thread that asked for it. */
    @FunctionalInterface
    public interface Progress {
        /** Reports the bytes so far, and the whole length if the server gave it. */
        void received(long bytes, OptionalLong total);
    }

    private final CaptureOptions capture;
    private final @Nullable String referer;
    private final long maxBytes;
    private final Progress progress;

    private DownloadOptions(Builder builder) {
        this.capture = builder.capture;
        this.referer = builder.referer;
        this.maxBytes = builder.maxBytes;
        this.progress = builder.progress;
    }

    /** Returns the value with every setting at its default. */
    public static DownloadOptions defaults() {
        return builder().build();
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** The private mode and the headers. The timeout bounds the wait for an answer and each silence, not the whole. */
    public CaptureOptions capture() {
        return capture;
    }

    /** The page to name as the one that led to the file, for servers that ask. */
    public Optional<String> referer() {
        return Optional.ofNullable(referer);
    }

    /** The largest file that is taken. The default is 64 GiB. */
    public long maxBytes() {
        return maxBytes;
    }

    /** What hears of the progress. */
    public Progress progress() {
        return progress;
    }

    /** Builds {@link DownloadOptions} values. Not thread-safe. */
    public static final class Builder {
        private CaptureOptions capture = CaptureOptions.defaults();
        private @Nullable String referer;
        private long maxBytes = 64L << 30;
        private Progress progress = (bytes, total) -> {};

        private Builder() {}

        /** Sets {@link DownloadOptions#capture()}. */
        public Builder capture(CaptureOptions capture) {
            this.capture = Objects.requireNonNull(capture, "capture");
            return this;
        }

        /** Sets {@link DownloadOptions#referer()}; a blank one is none. */
        public Builder referer(@Nullable String referer) {
            this.referer = referer == null || referer.isBlank() ? null : referer;
            return this;
        }

        /** Sets {@link DownloadOptions#maxBytes()}; under 1 is an {@link IllegalArgumentException}. */
        public Builder maxBytes(long maxBytes) {
            if (maxBytes < 1) {
                throw new IllegalArgumentException("maxBytes must be at least 1, but is " + maxBytes);
            }
            this.maxBytes = maxBytes;
            return this;
        }

        /** Sets {@link DownloadOptions#progress()}. */
        public Builder progress(Progress progress) {
            this.progress = Objects.requireNonNull(progress, "progress");
            return this;
        }

        /** Returns the immutable value. */
        public DownloadOptions build() {
            return new DownloadOptions(this);
        }
    }
}
