package dev.mdb.spi;

import dev.mdb.internal.Checks;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What holds for every capture of one {@link dev.mdb.Mdb}. A backend that cannot honour a setting refuses it rather
 * than ignoring it. Immutable.
 */
public final class BackendSettings {
    private static final BackendSettings DEFAULTS = builder().build();

    private final @Nullable Path browser;
    private final int maxTabs;
    private final HostPolicy policy;
    private final @Nullable CookieProvider cookies;
    private final @Nullable AddressGuard addressGuard;

    private BackendSettings(Builder builder) {
        this.browser = builder.browser;
        this.maxTabs = builder.maxTabs;
        this.policy = builder.policy;
        this.cookies = builder.cookies;
        this.addressGuard = builder.addressGuard;
    }

    /** Returns the value with every setting at its default. */
    public static BackendSettings defaults() {
        return DEFAULTS;
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a builder that holds these values. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.browser = browser;
        builder.maxTabs = maxTabs;
        builder.policy = policy;
        builder.cookies = cookies;
        builder.addressGuard = addressGuard;
        return builder;
    }

    /** The browser's executable. When empty, the backend finds one. */
    public Optional<Path> browser() {
        return Optional.ofNullable(browser);
    }

    /** How many captures may run at once; further ones wait their turn. The default is 4. */
    public int maxTabs() {
        return maxTabs;
    }

    /** The rules for each host. */
    public HostPolicy policy() {
        return policy;
    }

    /** Where the user's cookies come from. When empty, none are sent. */
    public Optional<CookieProvider> cookies() {
        return Optional.ofNullable(cookies);
    }

    /** Decides which addresses may be connected to. When empty, all may. */
    public Optional<AddressGuard> addressGuard() {
        return Optional.ofNullable(addressGuard);
    }

    @Override
    public String toString() {
        return "BackendSettings[browser=" + browser + ", maxTabs=" + maxTabs + "]";
    }

    /** Builds {@link BackendSettings} values. Not thread-safe. */
    public static final class Builder {
        private @Nullable Path browser;
        private int maxTabs = 4;
        private HostPolicy policy = HostPolicy.none();
        private @Nullable CookieProvider cookies;
        private @Nullable AddressGuard addressGuard;

        private Builder() {}

        /** Sets {@link BackendSettings#browser()}. */
        public Builder browser(@Nullable Path browser) {
            this.browser = browser;
            return this;
        }

        /**
         * Sets {@link BackendSettings#maxTabs()}.
         *
         * @throws IllegalArgumentException if it is not positive
         */
        public Builder maxTabs(int maxTabs) {
            this.maxTabs = Checks.positive(maxTabs, "maxTabs");
            return this;
        }

        /** Sets {@link BackendSettings#policy()}. */
        public Builder policy(HostPolicy policy) {
            this.policy = Objects.requireNonNull(policy, "policy");
            return this;
        }

        /** Sets {@link BackendSettings#cookies()}. */
        public Builder cookies(@Nullable CookieProvider cookies) {
            this.cookies = cookies;
            return this;
        }

        /** Sets {@link BackendSettings#addressGuard()}. */
        public Builder addressGuard(@Nullable AddressGuard addressGuard) {
            this.addressGuard = addressGuard;
            return this;
        }

        /** Returns the immutable value. */
        public BackendSettings build() {
            return new BackendSettings(this);
        }
    }
}
