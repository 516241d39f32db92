package dev.mdb.cli.run;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.BrowserFlags;
import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import dev.mdb.store.SavedText;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mdb run}. It only hands the script to a background process, which holds the browser and the compiler. */
@Command(
        name = "run",
        customSynopsis = "mdb run [FLAGS] < SCRIPT",
        description = "Runs Java from standard input against a browser that stays open.")
public final class RunCommand extends Subcommand {
    private static final int MAX_SCRIPT_BYTES = 1 << 20;

    @Option(names = "--name", paramLabel = "NAME", description = "Which browser to use. The default is \"default\".")
    @Nullable
    String name;

    @Option(names = "--stop", description = "End that browser's background process.")
    boolean stop;

    @Mixin
    BrowserFlags browserFlags = new BrowserFlags();

    public RunCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Environment environment = context.environment();
        String chosen = name != null ? name : environment.variable("BU_NAME").orElse("default");
        if (!chosen.matches("[\\w-]{1,64}")) {
            throw wrongUsage("a name has 1 to 64 letters, digits, _ or -");
        }
        if (browserFlags.cookies != null || browserFlags.backend != null || browserFlags.fallbackHeaded) {
            throw wrongUsage("--cookies, --backend and --fallback-headed do not apply to a live session");
        }
        HostClient host = new HostClient(environment, chosen);
        if (stop) {
            if (!host.stop()) {
                context.streams().note("\"" + chosen + "\" was not running");
            }
            return ExitCode.OK;
        }
        EngineSettings settings = browserFlags.settings(context).build();
        return host.run(Job.of(script(), environment, settings), context.streams()::result, context.streams()::note);
    }

    private String script() {
        try {
            byte[] bytes = context.streams().in().readNBytes(MAX_SCRIPT_BYTES + 1);
            if (bytes.length > MAX_SCRIPT_BYTES) {
                throw new Failure("the script is longer than 1 MiB; keep its data in a file");
            }
            String script = SavedText.decode(bytes);
            if (script.isBlank()) {
                throw new Failure("there is no script on standard input; try: echo 'print(pageInfo())' | mdb run");
            }
            return script;
        } catch (IOException e) {
            throw Failure.of("standard input", "cannot be read", e);
        }
    }
}
