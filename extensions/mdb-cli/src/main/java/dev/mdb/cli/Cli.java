package dev.mdb.cli;

import dev.mdb.MdbException;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Resources;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.Converters;
import dev.mdb.cli.page.FetchCommand;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;

/** Runs one command for one caller, and turns every failure into one line and an exit status. */
final class Cli {
    static {
        // No flag is a date, a database or a Groovy closure, and picocli would load the classes for them all.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
    }

    private Cli() {}

    static int run(Context context, String... args) {
        Streams streams = context.streams();
        return reporting(streams, () -> {
            // Reading a command's annotations is slow, so the parser gets only those that the arguments could name.
            ParseResult parsed = parser(context, List.of(args)::contains).parseArgs(args);
            if (parsed.isUsageHelpRequested()) {
                parsed = parser(context, name -> true).parseArgs(args);
            }
            return execute(parsed, streams);
        });
    }

    /** Returns the command, ready to run, if it {@linkplain Subcommand#suitsDaemon suits the daemon}. */
    static Optional<IntSupplier> forDaemon(Context context, List<String> args) {
        try {
            ParseResult parsed = parser(context, args::contains).parseArgs(args.toArray(new String[0]));
            List<CommandLine> commands = parsed.asCommandLineList();
            Subcommand last = commands.get(commands.size() - 1).getCommand();
            if (commands.stream().anyMatch(each -> each.isUsageHelpRequested() || each.isVersionHelpRequested())
                    || !last.suitsDaemon()) {
                return Optional.empty();
            }
            return Optional.of(() -> reporting(context.streams(), () -> execute(parsed, context.streams())));
        } catch (ParameterException | MdbException | Failure reportedByTheCallersOwnRun) {
            return Optional.empty();
        }
    }

    private static int reporting(Streams streams, IntSupplier work) {
        try {
            return work.getAsInt();
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            streams.note(e.getMessage() + "; see '" + command + " --help'");
            return ExitCode.USAGE;
        } catch (CommandLine.ExecutionException e) {
            streams.note(Failure.describe(e.getCause() == null ? e : e.getCause()));
            return ExitCode.SOFTWARE;
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            streams.note(Failure.describe(e));
            return ExitCode.SOFTWARE;
        }
    }

    /** Returns a parser that knows the subcommands whose names are wanted. */
    static CommandLine parser(Context context, Predicate<String> wanted) {
        CommandLine parser = new CommandLine(new FetchCommand(context));
        for (Subcommand command : Subcommands.all(context)) {
            if (wanted.test(Subcommands.name(command))) {
                CommandLine branch = new CommandLine(command);
                command.children().forEach(branch::addSubcommand);
                parser.addSubcommand(branch);
            }
        }
        Converters.register(parser);
        return parser.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(30);
    }

    private static int execute(ParseResult parsed, Streams streams) {
        List<CommandLine> commands = parsed.asCommandLineList();
        CommandLine last = commands.get(commands.size() - 1);
        if (commands.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            streams.result(last.getUsageMessage(Ansi.OFF).replace("\r\n", "\n"));
            return ExitCode.OK;
        }
        if (commands.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
            streams.result("mdb " + Resources.text("version.txt").strip() + "\n");
            return ExitCode.OK;
        }
        // They would be parsed for the plain "mdb TARGET", and then have no effect.
        if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty()) {
            throw new ParameterException(last, "put '" + last.getCommandName() + "' before its flags and targets");
        }
        return new RunLast().execute(parsed);
    }
}
