package dev.mdb.cli.command;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The base of every command. To add one, extend this class, annotate it with a {@link Command} that has a name and a
 * description, and list it in {@code Subcommands}. {@code call} returns the exit status, or throws a {@link Failure},
 * an {@code MdbException} or {@link #wrongUsage}.
 */
@Command(parameterListHeading = "%n", commandListHeading = "%nCommands:%n", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the spec.
public abstract class Subcommand implements Callable<Integer> {
    protected final Context context;

    @Spec
    protected CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    protected Subcommand(Context context) {
        this.context = context;
    }

    /** Returns a new instance of each command under this one. */
    public List<Subcommand> children() {
        return List.of();
    }

    /**
     * Whether the daemon may run this command with the flags that were parsed. It then has no standard input and no
     * terminal to drive, is interrupted if its caller goes away, and is run again if the daemon dies before it prints.
     */
    public boolean suitsDaemon() {
        return false;
    }

    /** Returns the exception that ends the command with this message and the status 2. */
    protected final ParameterException wrongUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
