package dev.mdb.scout;

import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.scout.internal.Problems;
import dev.mdb.spi.AddressGuard;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.HostPolicy;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What holds for one {@link Session}. Immutable. */
public final class SessionSettings {
    private static final long MIN_MEMORY = 1 << 20;

    private final BackendSettings browser;
    private final @Nullable Path downloadFolder;
    private final long memoryLimit;
    private final @Nullable BiFunction<Bundle, CompileOptions, Document> compiler;

    private SessionSettings(Builder builder) {
        this.browser = builder.browser.build();
        this.downloadFolder = builder.downloadFolder;
        this.memoryLimit = builder.memoryLimit;
        this.compiler = builder.compiler;
    }

    /** Starts a builder for a visible browser with a temporary profile, which refuses downloads. */
    public static Builder builder() {
        return new Builder();
    }

    /** Whether a browser that is already running is used. */
    public boolean attach() {
        return browser.attach();
    }

    /** Where a launched browser saves downloads. An attached one saves them where its user has said. */
    public Optional<Path> downloadFolder() {
        return Optional.ofNullable(downloadFolder);
    }

    /** The bytes that records may take. The default is 64 MiB. */
    public long memoryLimit() {
        return memoryLimit;
    }

    BackendSettings browser() {
        return browser;
    }

    Optional<BiFunction<Bundle, CompileOptions, Document>> compiler() {
        return Optional.ofNullable(compiler);
    }

    /** Builds {@link SessionSettings} values. Not thread-safe. */
    public static final class Builder {
        private final BackendSettings.Builder browser =
                BackendSettings.builder().headed(true);
        private @Nullable Path downloadFolder;
        private long memoryLimit = 64L << 20;
        private @Nullable BiFunction<Bundle, CompileOptions, Document> compiler;

        private Builder() {}

        /** Whether the browser shows its window, as it does by default. */
        public Builder headed(boolean headed) {
            browser.headed(headed);
            return this;
        }

        /** Whether the browser has {@linkplain BackendSettings#sandbox() its sandbox}, as it does by default. */
        public Builder sandbox(boolean sandbox) {
            browser.sandbox(sandbox);
            return this;
        }

        /** Starts this executable rather than the first that is found. */
        public Builder browser(@Nullable Path executable) {
            browser.browser(executable);
            return this;
        }

        /** Keeps the profile in this folder, so that logins last. */
        public Builder profileDir(@Nullable Path folder) {
            browser.profileDir(folder);
            return this;
        }

        /** Uses whichever of the user's running browsers accepts remote debugging, with its own profile. */
        public Builder attach() {
            browser.attach(true).endpoint(null).profileDir(null);
            return this;
        }

        /** Uses the running browser at an {@linkplain BackendSettings#endpoint() endpoint}, with its own profile. */
        public Builder attach(String endpoint) {
            browser.attach(true)
                    .endpoint(Objects.requireNonNull(endpoint, "endpoint"))
                    .profileDir(null);
            return this;
        }

        /** Allows only the connections that the guard does, and no {@code file:} address. */
        public Builder addressGuard(@Nullable AddressGuard guard) {
            browser.addressGuard(guard);
            return this;
        }

        /** Sends all requests through a proxy that needs no password. */
        public Builder proxy(@Nullable URI proxy) {
            if (proxy != null && proxy.getUserInfo() != null) {
                throw Problems.badArgument(
                        "a live session cannot give a password to a proxy", "leave it out of the address");
            }
            browser.proxy(proxy);
            return this;
        }

        /** Leaves what these rules drop out of documents. Requests are never blocked by them. */
        public Builder policy(HostPolicy policy) {
            browser.policy(policy);
            return this;
        }

        /** Sets {@link SessionSettings#downloadFolder()}. */
        public Builder downloadFolder(@Nullable Path folder) {
            this.downloadFolder = folder;
            return this;
        }

        /**
         * Sets {@link SessionSettings#memoryLimit()}.
         *
         * @throws IllegalArgumentException if it is under 1 MiB
         */
        public Builder memoryLimit(long bytes) {
            if (bytes < MIN_MEMORY) {
                throw new IllegalArgumentException("memoryLimit must be at least 1 MiB, not " + bytes);
            }
            this.memoryLimit = bytes;
            return this;
        }

        /** Compiles with this rather than with the compiler on the class path. */
        public Builder compiler(BiFunction<Bundle, CompileOptions, Document> compiler) {
            this.compiler = compiler;
            return this;
        }

        /** Returns the immutable value. */
        public SessionSettings build() {
            return new SessionSettings(this);
        }
    }
}
