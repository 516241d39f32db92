package dev.mdb;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one exception that mdb throws for a failure. Its message is a single line for a person, with the cause and the
 * remedy; programs read {@link #kind()} and {@link #target()}.
 */
public final class MdbException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The causes of failure. Later releases may add constants. */
    public enum Kind {
        /** The target is no usable address, or the file cannot be read. */
        BAD_TARGET,
        /** A selector, plugin, file of settings or combination of options cannot be used. */
        BAD_SETTING,
        /** No backend or browser was found, or the browser did not start. */
        NO_BROWSER,
        /** The host name does not resolve. */
        DNS,
        /** The host refused the connection, or cannot be reached. */
        REFUSED,
        /** The address guard does not allow the target, or a place that it leads to. */
        BLOCKED,
        /** The certificate or the TLS handshake is bad. */
        TLS,
        /** Any other fault in loading, such as a reset connection or a redirect loop. */
        NETWORK,
        /** Nothing had rendered at the timeout, or the call's deadline passed. */
        TIMEOUT,
        /** The page's renderer or the browser died. */
        CRASH,
        /** The page or bundle is past a stated limit. */
        TOO_LARGE,
        /** The bundle is broken, cut short, or of a newer format. */
        BAD_BUNDLE,
        /** A folder in which mdb keeps pages cannot be read or written. */
        STORAGE,
        /** The caller was interrupted, or closed mdb during the call. */
        CANCELLED,
        /** The queue was full, so the call was not begun. */
        BUSY,
        /** This JVM ran out of memory. */
        OUT_OF_MEMORY,
        /** An action found no element, or one that it cannot work. The actions before it have been done. */
        ACTION_FAILED
    }

    private final Kind kind;
    private final @Nullable String target;
    private final String problem;
    private final String remedy;

    /**
     * Creates a failure.
     *
     * @param problem what went wrong, as a phrase with no final full stop
     * @param remedy what the user can do about it, likewise
     */
    public MdbException(Kind kind, @Nullable String target, String problem, String remedy) {
        this(kind, target, problem, remedy, null);
    }

    /** Creates a failure that keeps the exception behind it. */
    public MdbException(Kind kind, @Nullable String target, String problem, String remedy, @Nullable Throwable cause) {
        super(oneLine((target == null ? "" : target + ": ") + problem + "; " + remedy), cause);
        this.kind = Objects.requireNonNull(kind, "kind");
        this.target = target;
        this.problem = problem;
        this.remedy = remedy;
    }

    /** Words an I/O fault for a {@link #problem()}, such as "permission denied". Its own message is often only a path. */
    public static String describe(IOException fault) {
        if (fault instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (fault instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (fault instanceof FileAlreadyExistsException) {
            return "a file has that name";
        }
        String reason = fault instanceof FileSystemException ofFile ? ofFile.getReason() : fault.getMessage();
        return reason == null ? fault.getClass().getSimpleName() : reason;
    }

    /** The cause of the failure. */
    public Kind kind() {
        return kind;
    }

    /** The address or file that it concerns. */
    public Optional<String> target() {
        return Optional.ofNullable(target);
    }

    /** What went wrong, for a person. */
    public String problem() {
        return problem;
    }

    /** What to do about it, for a person. */
    public String remedy() {
        return remedy;
    }

    // A message may quote a page or a file, and is printed to terminals and logs.
    private static String oneLine(String message) {
        return message.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ");
    }
}
