package dev.mdb.cli.command;

import dev.mdb.Mdb;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * All that a command may know about its caller. Commands take it from here and never from the process, so that one JVM
 * can serve many callers.
 *
 * @param library starts the configuration of each {@link Mdb} that a command needs
 * @param browserSetup the launcher's script that gets a browser when there is none
 */
public record Context(
        Streams streams, Environment environment, Supplier<Mdb.Builder> library, Optional<Path> browserSetup) {

    /** Starts an engine for this caller, whose notes go to standard error. */
    public Engine.Builder engine() {
        return Engine.builder(environment).library(library).notes(streams::note);
    }

    public Path workingFolder() {
        return environment.workingFolder();
    }

    /** Returns the absolute path that the caller means. */
    public Path path(String typed) {
        return environment.path(typed);
    }
}
