package dev.mdb.spi;

import dev.mdb.CaptureOptions;
import dev.mdb.Target;
import java.util.Objects;

/** One page to capture. Immutable. */
public final class CaptureRequest {
    private final Target target;
    private final CaptureOptions options;

    private CaptureRequest(Builder builder) {
        this.target = builder.target;
        this.options = builder.options;
    }

    /** Starts a builder. */
    public static Builder builder(Target target) {
        return new Builder(target);
    }

    /** Starts a builder that holds these values. */
    public Builder toBuilder() {
        Builder builder = new Builder(target);
        builder.options = options;
        return builder;
    }

    /** What to load. */
    public Target target() {
        return target;
    }

    /** How to load it. */
    public CaptureOptions options() {
        return options;
    }

    @Override
    public String toString() {
        return "CaptureRequest[target=" + target + ", options=" + options + "]";
    }

    /** Builds {@link CaptureRequest} values. Not thread-safe. */
    public static final class Builder {
        private final Target target;
        private CaptureOptions options = CaptureOptions.defaults();

        private Builder(Target target) {
            this.target = Objects.requireNonNull(target, "target");
        }

        /** Sets {@link CaptureRequest#options()}. */
        public Builder options(CaptureOptions options) {
            this.options = Objects.requireNonNull(options, "options");
            return this;
        }

        /** Returns the immutable value. */
        public CaptureRequest build() {
            return new CaptureRequest(this);
        }
    }
}
