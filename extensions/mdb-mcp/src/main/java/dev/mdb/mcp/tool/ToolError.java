package dev.mdb.mcp.tool;

import dev.mdb.MdbException;
import org.jspecify.annotations.Nullable;

/** A tool's own failure. As with {@link MdbException}, the agent gets its message as a tool error. */
public final class ToolError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Both parts are phrases with no final full stop. */
    public ToolError(String problem, String remedy) {
        this(problem, remedy, null);
    }

    public ToolError(String problem, String remedy, @Nullable Throwable cause) {
        super(problem + "; " + remedy, cause);
    }

    /** Returns the cause and the remedy for anything that a tool can throw. */
    public static String describe(Throwable thrown) {
        if (thrown instanceof MdbException failure && failure.kind() == MdbException.Kind.BLOCKED) {
            return failure.target().map(target -> target + ": ").orElse("") + failure.problem()
                    + "; only the user can permit that, by starting the server with --allow-host or"
                    + " --allow-private-network";
        }
        if (thrown instanceof ToolError || thrown instanceof MdbException) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError) {
            return "the server is out of memory; start it with more, as in JDK_JAVA_OPTIONS=-Xmx4g";
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        return "internal error, " + thrown + (trace.length == 0 ? "" : " in " + trace[0]) + "; please report it";
    }
}
