package dev.mdb.cli.command;

import dev.mdb.MdbException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A failure of the command line's own. As with {@link MdbException}, its message is all that the user sees. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        this(message, null);
    }

    public Failure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    public static Failure noSuchFile(String name) {
        return new Failure(name + ": no such file; check the path");
    }

    public static Failure of(String name, String problem, IOException cause) {
        return new Failure(name + ": " + problem + " (" + MdbException.describe(cause) + ")", cause);
    }

    /** Returns one line for anything that a command can throw. */
    public static String describe(Throwable thrown) {
        if (thrown instanceof Failure || thrown instanceof MdbException) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as in MDBROWSE_JAVA_OPTIONS=-Xmx4g";
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        return "internal error, " + thrown + (trace.length == 0 ? "" : " in " + trace[0]) + "; please report it";
    }
}
