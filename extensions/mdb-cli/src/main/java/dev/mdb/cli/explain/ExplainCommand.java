package dev.mdb.cli.explain;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.files.OutputFolder;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.SelectionFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.cli.load.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb explain TARGET --out FILE.html}. */
@Command(
        name = "explain",
        customSynopsis = "mdb explain [FLAGS] TARGET --out FILE.html",
        description = "Draws what was kept and dropped, and why, on a screenshot beside the markdown.")
public final class ExplainCommand extends Subcommand {
    @Parameters(paramLabel = "TARGET", description = "An address, a saved page or a stored bundle.")
    String target = "";

    @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "The page to write.")
    String out = "";

    @Option(
            names = "--scope",
            paramLabel = SelectionFlags.SCOPES,
            description = "How much of the page (default: main).")
    Scope scope = Scope.MAIN;

    @Mixin
    SelectionFlags selection = new SelectionFlags();

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    public ExplainCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Source source = Source.of(target, captureFlags.baseUrl, context);
        Path file = context.path(out);
        if (file.getParent() == null || Files.isDirectory(file)) {
            throw wrongUsage("--out names a folder; give a file, such as explain.html");
        }
        OutputFolder folder =
                new OutputFolder(file.getParent(), source.file().stream().toList());
        CaptureOptions options =
                captureFlags.options().toBuilder().screenshot(true).build();
        try (Loader loader = new Loader(
                context, options, captureFlags.settings(context).maxTabs(1).build())) {
            Bundle bundle = loader.load(source);
            Document document =
                    loader.engine().compile(bundle, selection.options(scope).build());
            folder.write(file.getFileName().toString(), ExplainPage.of(bundle, document));
        }
        context.streams().note("wrote " + file);
        return ExitCode.OK;
    }
}
