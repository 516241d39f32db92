package dev.mdb.cli.page;

import dev.mdb.Target;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.load.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code mdb feed URL}. */
@Command(
        name = "feed",
        customSynopsis = "mdb feed [FLAGS] URL",
        description = "Prints an RSS or Atom feed, a line for each entry.")
public final class FeedCommand extends Subcommand {
    @Parameters(paramLabel = "URL", description = "A feed, a page that announces one, or a saved feed.")
    String target = "";

    @Mixin
    PageFlags flags = new PageFlags();

    public FeedCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Source source = Source.of(target, flags.capture.baseUrl, context);
        if (!(source instanceof Source.Page page)) {
            throw wrongUsage("give the address or the file of a feed");
        }
        if (source.file().isEmpty() && page.target().feed().isEmpty()) {
            source = new Source.Page(Target.url("feed:" + page.target().url()));
        }
        flags.deliver(source, 1, spec, context);
        return ExitCode.OK;
    }
}
