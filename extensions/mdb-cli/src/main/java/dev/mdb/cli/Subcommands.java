package dev.mdb.cli;

import dev.mdb.cli.batch.BatchCommand;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.daemon.DaemonCommand;
import dev.mdb.cli.doctor.DoctorCommand;
import dev.mdb.cli.explain.ExplainCommand;
import dev.mdb.cli.explain.OracleCommand;
import dev.mdb.cli.mcp.McpCommand;
import dev.mdb.cli.page.CompileCommand;
import dev.mdb.cli.page.FeedCommand;
import dev.mdb.cli.page.SearchCommand;
import dev.mdb.cli.run.RunCommand;
import dev.mdb.cli.store.ArchiveCommand;
import dev.mdb.cli.store.PackageCommand;
import dev.mdb.cli.store.WatchCommand;
import dev.mdb.cli.web.CrawlCommand;
import dev.mdb.cli.web.GetCommand;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** The list of the commands under {@code mdb}. */
final class Subcommands {
    private Subcommands() {}

    /** Returns a new instance of each, in the order of their names. Constructors do no work. */
    static List<Subcommand> all(Context context) {
        List<Subcommand> all = new ArrayList<>();
        all.add(new ArchiveCommand(context));
        all.add(new BatchCommand(context));
        all.add(new CompileCommand(context));
        all.add(new CompletionCommand(context));
        all.add(new CrawlCommand(context));
        all.add(new DaemonCommand(context, Cli::forDaemon));
        all.add(new SearchCommand.DuckDuckGo(context));
        all.add(new SearchCommand.DuckDuckGoHtml(context));
        all.add(new DoctorCommand(context));
        all.add(new ExplainCommand(context));
        all.add(new FeedCommand(context));
        all.add(new GetCommand(context));
        all.add(new McpCommand(context));
        all.add(new SearchCommand.Mojeek(context));
        all.add(new OracleCommand(context));
        all.add(new PackageCommand(context));
        all.add(new RunCommand(context));
        all.add(new SearchCommand(context));
        all.add(new WatchCommand(context));
        return all;
    }

    /** Returns the word that calls the command. */
    static String name(Subcommand command) {
        return command.getClass().getAnnotation(Command.class).name();
    }
}
