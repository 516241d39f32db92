package dev.mdb.mcp.tool;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.engine.Environment;
import dev.mdb.policy.PublicAddresses;
import dev.mdb.spi.AddressGuard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where an agent, which a page may have steered, can go and write. Only the user widens it. Immutable. */
public final class Limits {
    private static final String ONLY_THE_WEB = "give an http or https address";

    private final Environment environment;
    private final Optional<AddressGuard> guard;
    private final List<Path> folders;
    private final Optional<Path> responseFolder;

    private Limits(Builder builder) {
        environment = builder.environment;
        guard = builder.privateNetwork ? Optional.empty() : Optional.of(builder.addresses.build());
        folders = List.copyOf(builder.folders);
        responseFolder = builder.responseFolder;
    }

    /** Starts from the public internet and the user's download folder. */
    public static Builder builder(Environment environment) {
        return new Builder(environment);
    }

    /** What every connection has to pass; empty if the user allows the private network. */
    public Optional<AddressGuard> guard() {
        return guard;
    }

    /** Where a live session saves files, and the only place from which it uploads any. */
    public Optional<Path> responseFolder() {
        return responseFolder;
    }

    /** Returns the page at an address. Files and the browser's own pages are refused, with or without a guard. */
    public Target target(String url) {
        Target target;
        try {
            target = Target.url(url);
        } catch (MdbException e) {
            throw new MdbException(Kind.BAD_TARGET, e.target().orElse(null), e.problem(), ONLY_THE_WEB, e);
        }
        String address = target.feed().orElse(target).url();
        if (!address.startsWith("http://") && !address.startsWith("https://")) {
            throw new MdbException(Kind.BAD_TARGET, target.toString(), "this server never reads files", ONLY_THE_WEB);
        }
        return target;
    }

    /** Returns the folder that an agent names, counted from the download folder. */
    public Path folder(String typed) {
        return folder(typed, folders.get(0));
    }

    /**
     * Returns the folder that an agent names, if it lies under an allowed one once links are followed. It need not exist.
     *
     * @param base an allowed folder, which is meant by a blank name and from which a relative one counts
     */
    public Path folder(String typed, Path base) {
        Path asked = Environment.of(environment.variables(), base)
                .path(typed.strip())
                .normalize();
        try {
            Path real = real(asked);
            for (Path allowed : folders) {
                if (real.startsWith(real(allowed))) {
                    return asked;
                }
            }
        } catch (IOException e) {
            throw new ToolError(
                    asked + ": a link on the way leads nowhere or cannot be read", "name another folder", e);
        }
        throw new ToolError(
                asked + " is outside the folders that this server writes to",
                "name one under " + folders.stream().map(Path::toString).collect(Collectors.joining(" or "))
                        + ", or have the user start the server with --allow-dir");
    }

    private static Path real(Path path) throws IOException {
        Path existing = path;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        return existing.toRealPath().resolve(existing.relativize(path));
    }

    /** Builds {@link Limits} values. Not thread-safe. */
    public static final class Builder {
        private final Environment environment;
        private final PublicAddresses.Builder addresses = PublicAddresses.builder();
        private final List<Path> folders = new ArrayList<>();
        private Optional<Path> responseFolder = Optional.empty();
        private boolean privateNetwork;

        private Builder(Environment environment) {
            this.environment = environment;
            allowFolder(environment.downloadFolder());
        }

        /** Takes the guard away. */
        public Builder allowPrivateNetwork(boolean allowed) {
            privateNetwork = allowed;
            return this;
        }

        /**
         * Lets one host past the guard.
         *
         * @throws IllegalArgumentException if it is no bare host name or address
         */
        public Builder allowHost(String host) {
            addresses.allowHost(host);
            return this;
        }

        /** Lets tools write under this folder too. */
        public Builder allowFolder(Path folder) {
            folders.add(folder.toAbsolutePath().normalize());
            return this;
        }

        /** Sets {@link Limits#responseFolder()}, and lets tools write under it. */
        public Builder responseFolder(Path folder) {
            responseFolder = Optional.of(folder.toAbsolutePath().normalize());
            return allowFolder(folder);
        }

        /** Returns the immutable value. */
        public Limits build() {
            return new Limits(this);
        }
    }
}
