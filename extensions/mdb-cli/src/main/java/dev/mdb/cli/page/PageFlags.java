package dev.mdb.cli.page;

import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.Output;
import dev.mdb.cli.flags.OutputFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.cli.load.Source;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** The flags of a command whose result is one page, and what they make of it: it is shown, spoken, saved or printed. */
final class PageFlags {
    @Mixin
    OutputFlags output = new OutputFlags();

    @Mixin
    SaveFlags save = new SaveFlags();

    @Mixin
    ReaderFlags reader = new ReaderFlags();

    @Mixin
    CaptureFlags capture = new CaptureFlags();

    /** Whether the page is wanted as markdown, and not in the reader or aloud. Flags that conflict are refused. */
    boolean wantMarkdown(Context context) {
        return reader.mode(output, save, context) == ReaderFlags.Mode.MARKDOWN;
    }

    boolean suitDaemon(Context context) {
        return wantMarkdown(context) && capture.suitDaemon(context);
    }

    Presenter presenter(Context context) {
        return new Presenter(context, reader.mode(output, save, context), reader, output, capture);
    }

    /** Checks the flags, and then loads the source with up to this many of its pages and hands it over. */
    void deliver(Source source, int pages, CommandSpec command, Context context) {
        Output form = output.output(command, context.streams().outIsTerminal());
        save.check(source, output, context);
        if (!wantMarkdown(context)) {
            presenter(context).show(source, pages);
            return;
        }
        try (Loader loader = new Loader(context, capture, 1)) {
            Bundle page = loader.joinNextPages(loader.load(source), pages);
            save.saveOrPrint(page, form, output, loader.engine(), context);
        }
    }
}
