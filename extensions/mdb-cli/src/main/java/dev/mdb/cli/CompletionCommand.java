package dev.mdb.cli;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** {@code mdb completion bash|zsh}. */
@Command(
        name = "completion",
        customSynopsis = "mdb completion bash|zsh",
        description = "Prints a script that completes commands and flags.")
final class CompletionCommand extends Subcommand {
    @Parameters(paramLabel = "bash|zsh", description = "The shell that will source it.")
    String shell = "";

    CompletionCommand(Context context) {
        super(context);
    }

    /** The script asks which shell runs it, so one serves both. */
    @Override
    public Integer call() {
        if (!shell.equals("bash") && !shell.equals("zsh")) {
            throw wrongUsage("the shell must be bash or zsh");
        }
        context.streams().result(AutoComplete.bash("mdb", Cli.parser(context, name -> true)));
        return ExitCode.OK;
    }
}
