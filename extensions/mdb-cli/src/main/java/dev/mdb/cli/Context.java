package dev.mdb.cli;

import dev.mdb.Mdb;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * All that a command may know about its caller. Commands take it from here and never from the process, so that one JVM
 * can serve many callers.
 *
 * @param library starts the configuration of each {@link Mdb} that a command needs
 * @param browserSetup the launcher's script that gets a browser when there is none
 */
record Context(
        Streams streams,
        Map<String, String> environment,
        Path workingFolder,
        Supplier<Mdb.Builder> library,
        Optional<Path> browserSetup) {

    /** Returns an environment variable. An empty one counts as unset. */
    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** Returns the absolute path that the caller means. No shell has expanded {@code ~} in a list or after an "=". */
    Path path(String typed) {
        String expanded = typed.startsWith("~/") ? variable("HOME").orElse("~") + typed.substring(1) : typed;
        try {
            return workingFolder.resolve(expanded);
        } catch (InvalidPathException e) {
            throw new Failure(typed + ": this cannot be a file name here; check it, and use a UTF-8 locale", e);
        }
    }
}
