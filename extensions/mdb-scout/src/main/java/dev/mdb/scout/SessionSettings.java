package dev.mdb.scout;

import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Engine;
import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import dev.mdb.spi.AddressGuard;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.HostPolicy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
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

    /**
     * Starts a builder with an engine's browser, proxy, guard, policy and compiler, and with what its caller's variables
     * say: {@code HEADLESS}, and {@code BROWSER_ADDRESS} to attach. Unless the engine has a profile folder, the profile
     * is kept under this name in the caller's data folder.
     *
     * @throws MdbException {@code NO_BROWSER} if a window is wanted and there is no display
     */
    public static Builder from(Engine engine, String profileName) {
        Environment environment = engine.environment();
        EngineSettings given = engine.settings();
        Builder builder = new Builder()
                .headless(!given.headed() && environment.isOn("HEADLESS"))
                .executable(
                        given.browser().map(named -> edgeOr(named, environment)).orElse(null))
                .profileDir(given.profileDir()
                        .orElseGet(() ->
                                environment.dataFolder().resolve("profiles").resolve(profileName)))
                .addressGuard(given.addressGuard().orElse(null))
                .proxy(given.proxy().orElse(null))
                .policy(engine.policy())
                .compiler(engine::compile);
        given.attach().or(() -> environment.variable("BROWSER_ADDRESS")).ifPresent(builder::attach);
        BackendSettings browser = builder.browser.build();
        if (browser.headed() && !browser.attach() && lacksDisplay(environment)) {
            throw new MdbException(
                    Kind.NO_BROWSER,
                    null,
                    "there is no display to show the browser on",
                    "set HEADLESS=true, or DISPLAY");
        }
        return builder;
    }

    private static boolean lacksDisplay(Environment environment) {
        return System.getProperty("os.name", "").equals("Linux")
                && environment
                        .variable("DISPLAY")
                        .or(() -> environment.variable("WAYLAND_DISPLAY"))
                        .isEmpty();
    }

    // BROWSER_PATH may be the word "edge".
    private static Path edgeOr(Path named, Environment environment) {
        if (!String.valueOf(named.getFileName()).equalsIgnoreCase("edge") || Files.exists(named)) {
            return named;
        }
        return Stream.of(
                        "microsoft-edge-stable",
                        "microsoft-edge",
                        "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
                        environment.variable("ProgramFiles(x86)").orElse("") + "/Microsoft/Edge/Application/msedge.exe")
                .map(environment::program)
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new MdbException(
                        Kind.NO_BROWSER, null, "Microsoft Edge was not found", "install it, or name its executable"));
    }

    /** The browser to start or attach to. */
    public BackendSettings browser() {
        return browser;
    }

    /** Where a launched browser saves downloads. An attached one saves them where its user has said. */
    public Optional<Path> downloadFolder() {
        return Optional.ofNullable(downloadFolder);
    }

    /** The bytes that records may take. The default is 64 MiB. */
    public long memoryLimit() {
        return memoryLimit;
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

        /** Starts the browser without a window. */
        public Builder headless(boolean headless) {
            browser.headed(!headless);
            return this;
        }

        /** Starts this executable rather than the first that is found. */
        public Builder executable(@Nullable Path executable) {
            browser.browser(executable);
            return this;
        }

        /** Keeps the profile in this folder, so that logins last. */
        public Builder profileDir(@Nullable Path folder) {
            browser.profileDir(folder);
            return this;
        }

        /**
         * Uses the running browser at an {@linkplain BackendSettings#endpoint() endpoint}, with its own profile. An
         * empty one stands for whichever of the user's browsers accepts remote debugging.
         */
        public Builder attach(String endpoint) {
            browser.attach(true).endpoint(endpoint.isEmpty() ? null : endpoint).profileDir(null);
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
