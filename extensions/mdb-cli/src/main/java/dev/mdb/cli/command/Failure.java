package dev.mdb.cli.command;

import dev.mdb.MdbException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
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

    /** Words an I/O fault, whose own message is often only a path. */
    public static Failure of(String name, String problem, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (cause instanceof FileAlreadyExistsException) {
            reason = "a file has that name";
        } else {
            reason = cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
        }
        return new Failure(name + ": " + problem + " (" + reason + ")", cause);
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
