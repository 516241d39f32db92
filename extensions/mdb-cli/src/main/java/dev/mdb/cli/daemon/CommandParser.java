package dev.mdb.cli.daemon;

import dev.mdb.cli.command.Context;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Reads the arguments that a caller has sent to the daemon. */
@FunctionalInterface
public interface CommandParser {
    /** Returns the command, ready to give its exit status, or nothing if it has to run in the caller's process. */
    Optional<IntSupplier> parse(Context caller, List<String> args);
}
