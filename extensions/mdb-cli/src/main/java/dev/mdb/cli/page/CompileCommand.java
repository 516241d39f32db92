package dev.mdb.cli.page;

import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.Output;
import dev.mdb.cli.flags.OutputFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code mdb compile BUNDLE}. */
@Command(
        name = "compile",
        customSynopsis = "mdb compile [FLAGS] BUNDLE",
        description = "Compiles a stored bundle. Needs no browser.")
public final class CompileCommand extends Subcommand {
    @Parameters(paramLabel = "BUNDLE", description = "What --dump bundle wrote, gzipped or not; - is standard input.")
    String file = "";

    @Mixin
    OutputFlags outputFlags = new OutputFlags();

    public CompileCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Streams streams = context.streams();
        Output output = outputFlags.output(spec, streams.outIsTerminal());
        boolean piped = file.equals("-");
        Bundle bundle = piped ? Bundle.read(streams.in()) : Bundle.read(context.path(file));
        Loader.noteIfPartial(bundle, piped ? "standard input" : file, streams);
        try (Engine engine = context.engine().build()) {
            streams.result(output.render(bundle, engine));
        }
        return ExitCode.OK;
    }
}
