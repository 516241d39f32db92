package dev.mdb.cli;

import dev.mdb.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code mdb feed URL}. */
@Command(
        name = "feed",
        customSynopsis = "mdb feed [FLAGS] URL",
        description = "Prints an RSS or Atom feed, a line for each entry.")
final class FeedCommand extends Subcommand {
    @Parameters(paramLabel = "URL", description = "A feed, a page that announces one, or a saved feed.")
    String target = "";

    @Mixin
    OutputFlags outputFlags = new OutputFlags();

    @Mixin
    SaveFlags saveFlags = new SaveFlags();

    @Mixin
    ReaderFlags readerFlags = new ReaderFlags();

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    FeedCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Output output = outputFlags.output(spec, context.streams().outIsTerminal());
        Source source = Source.of(target, captureFlags.baseUrl, context);
        if (!(source instanceof Source.Page page)) {
            throw wrongUsage("give the address or the file of a feed");
        }
        if (source.file().isEmpty() && page.target().feed().isEmpty()) {
            source = new Source.Page(Target.url("feed:" + page.target().url()));
        }
        saveFlags.check(source, outputFlags, context);
        ReaderFlags.Mode mode = readerFlags.mode(outputFlags, saveFlags, context);
        if (mode != ReaderFlags.Mode.MARKDOWN) {
            new Presenter(context, mode, readerFlags, outputFlags, captureFlags).show(source, 1);
            return ExitCode.OK;
        }
        try (Loader loader = new Loader(context, captureFlags, 1)) {
            saveFlags.saveOrPrint(loader.load(source), output, outputFlags, loader.engine(), context);
        }
        return ExitCode.OK;
    }
}
