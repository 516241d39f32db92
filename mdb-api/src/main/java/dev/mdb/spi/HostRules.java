package dev.mdb.spi;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link HostPolicy} asks for on one host. Immutable. */
public final class HostRules {
    private static final HostRules DEFAULTS = builder().build();

    private final List<String> dropSelectors;
    private final boolean blocked;
    private final boolean mobile;
    private final @Nullable String waitFor;

    private HostRules(Builder builder) {
        this.dropSelectors = builder.dropSelectors;
        this.blocked = builder.blocked;
        this.mobile = builder.mobile;
        this.waitFor = builder.waitFor;
    }

    /** Returns the value with every setting at its default. */
    public static HostRules defaults() {
        return DEFAULTS;
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a builder that holds these values. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.dropSelectors = dropSelectors;
        builder.blocked = blocked;
        builder.mobile = mobile;
        builder.waitFor = waitFor;
        return builder;
    }

    /** CSS selectors whose matches are marked {@link dev.mdb.bundle.Mark#POLICY} and so left out. */
    public List<String> dropSelectors() {
        return dropSelectors;
    }

    /**
     * Whether other hosts' pages are kept from loading anything from this host, as for a tracker. A page on the host
     * itself can still be captured.
     */
    public boolean blocked() {
        return blocked;
    }

    /** Whether the browser presents as a phone to this host's pages. By default it is a desktop. */
    public boolean mobile() {
        return mobile;
    }

    /**
     * A CSS selector to wait for, for a few seconds, when the caller gives none. A page that never matches it is
     * captured all the same.
     */
    public Optional<String> waitFor() {
        return Optional.ofNullable(waitFor);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HostRules that
                && dropSelectors.equals(that.dropSelectors)
                && blocked == that.blocked
                && mobile == that.mobile
                && Objects.equals(waitFor, that.waitFor);
    }

    @Override
    public int hashCode() {
        return Objects.hash(dropSelectors, blocked, mobile, waitFor);
    }

    @Override
    public String toString() {
        return "HostRules[dropSelectors=" + dropSelectors + ", blocked=" + blocked + ", mobile=" + mobile + ", waitFor="
                + waitFor + "]";
    }

    /** Builds {@link HostRules} values. Not thread-safe. */
    public static final class Builder {
        private List<String> dropSelectors = List.of();
        private boolean blocked;
        private boolean mobile;
        private @Nullable String waitFor;

        private Builder() {}

        /** Sets {@link HostRules#dropSelectors()}. */
        public Builder dropSelectors(List<String> dropSelectors) {
            this.dropSelectors = List.copyOf(dropSelectors);
            return this;
        }

        /** Sets {@link HostRules#blocked()}. */
        public Builder blocked(boolean blocked) {
            this.blocked = blocked;
            return this;
        }

        /** Sets {@link HostRules#mobile()}. */
        public Builder mobile(boolean mobile) {
            this.mobile = mobile;
            return this;
        }

        /** Sets {@link HostRules#waitFor()}. */
        public Builder waitFor(@Nullable String waitFor) {
            this.waitFor = waitFor;
            return this;
        }

        /** Returns the immutable value. */
        public HostRules build() {
            return new HostRules(this);
        }
    }
}
