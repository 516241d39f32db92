package dev.mdb.spi;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@link HostPolicy} asks for on one host. Immutable. */
public final class HostRules {
    private static final HostRules DEFAULTS = builder().build();

    private final List<String> dropSelectors;

    private HostRules(Builder builder) {
        this.dropSelectors = builder.dropSelectors;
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
        return builder;
    }

    /** CSS selectors whose matches are marked {@link dev.mdb.bundle.Mark#POLICY} and so left out. */
    public List<String> dropSelectors() {
        return dropSelectors;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HostRules that && dropSelectors.equals(that.dropSelectors);
    }

    @Override
    public int hashCode() {
        return Objects.hash(dropSelectors);
    }

    @Override
    public String toString() {
        return "HostRules[dropSelectors=" + dropSelectors + "]";
    }

    /** Builds {@link HostRules} values. Not thread-safe. */
    public static final class Builder {
        private List<String> dropSelectors = List.of();

        private Builder() {}

        /** Sets {@link HostRules#dropSelectors()}. */
        public Builder dropSelectors(List<String> dropSelectors) {
            this.dropSelectors = List.copyOf(dropSelectors);
            return this;
        }

        /** Returns the immutable value. */
        public HostRules build() {
            return new HostRules(this);
        }
    }
}
