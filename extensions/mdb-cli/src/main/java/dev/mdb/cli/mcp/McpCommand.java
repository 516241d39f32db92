package dev.mdb.cli.mcp;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Resources;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.BrowserFlags;
import dev.mdb.mcp.Server;
import dev.mdb.mcp.ToolChoice;
import dev.mdb.mcp.tool.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mdb mcp}. Nothing of the server is touched before {@link #call}, so other commands do not load it. */
@Command(
        name = "mcp",
        customSynopsis = "mdb mcp [FLAGS]",
        description = "Serves agents over the Model Context Protocol, on standard input and output.")
public final class McpCommand extends Subcommand {
    @Option(names = "--tools", paramLabel = "SET", description = "The tools to offer: pages (default), scout or all.")
    String tools = "pages";

    @Option(names = "--allow-private-network", description = "Also reach this machine and its network.")
    boolean allowPrivateNetwork;

    @Option(names = "--allow-host", paramLabel = "HOST", description = "Also reach this one private host.")
    List<String> hosts = new ArrayList<>();

    @Option(names = "--allow-dir", paramLabel = "DIR", description = "Also let tools write under this folder.")
    List<String> folders = new ArrayList<>();

    @Option(names = "--response-dir", paramLabel = "DIR", description = "Where the scout tools save files.")
    @Nullable
    String responseFolder;

    @Mixin
    BrowserFlags browserFlags = new BrowserFlags();

    public McpCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        ToolChoice choice = ToolChoice.named(tools)
                .orElseThrow(() -> wrongUsage("--tools takes " + String.join(", ", ToolChoice.names())));
        Server.builder(context.environment(), browserFlags.settings(context), limits())
                .tools(choice)
                .version(Resources.text("version.txt").strip())
                .notes(context.streams()::note)
                .serve(context.streams().in(), context.streams().out());
        return ExitCode.OK;
    }

    private Limits limits() {
        Limits.Builder limits = Limits.builder(context.environment()).allowPrivateNetwork(allowPrivateNetwork);
        folders.forEach(folder -> limits.allowFolder(context.path(folder)));
        Optional.ofNullable(responseFolder).map(context::path).ifPresent(limits::responseFolder);
        try {
            hosts.forEach(limits::allowHost);
        } catch (IllegalArgumentException e) {
            throw wrongUsage("--allow-host: " + e.getMessage());
        }
        return limits.build();
    }
}
