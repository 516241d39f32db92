package dev.mdb.cli.web;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.engine.Engine;
import dev.mdb.engine.EngineSettings;
import dev.mdb.web.Download;
import dev.mdb.web.DownloadOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb get URL}. */
@Command(
        name = "get",
        customSynopsis = "mdb get [FLAGS] URL",
        description = "Downloads a file with your cookies. It never replaces one.")
public final class GetCommand extends Subcommand {
    private static final long REDRAW_NANOS = Duration.ofMillis(100).toNanos();

    @Parameters(paramLabel = "URL", description = "The file's address.")
    String url = "";

    @Option(names = "--out", paramLabel = "DIR", description = "The folder (default: your downloads).")
    @Nullable
    String out;

    @Option(names = "--referer", paramLabel = "URL", description = "Name this page as the one that led to the file.")
    @Nullable
    String referer;

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    private long drawnAt = System.nanoTime() - REDRAW_NANOS;

    public GetCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        DownloadOptions options = DownloadOptions.builder()
                .capture(captureFlags.options())
                .referer(referer)
                .progress(this::show)
                .build();
        EngineSettings settings = captureFlags.settings(context).build();
        if (!captureFlags.privateMode
                && (settings.attach() || settings.profileDir().isPresent())) {
            context.streams().note("a download cannot use the browser's own cookies; give them with --cookies");
        }
        Path folder = out == null ? context.environment().downloadFolder() : context.path(out);
        Download file;
        try (Engine engine = context.engine().settings(settings).build()) {
            file = engine.web().download(url, folder, options);
        } finally {
            context.streams().status("");
        }
        context.streams().result(file.path() + " (" + kilobytes(file.size()) + ")\n");
        return ExitCode.OK;
    }

    private void show(long bytes, OptionalLong total) {
        if (System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            drawnAt = System.nanoTime();
            long whole = total.orElse(0);
            context.streams()
                    .status(kilobytes(bytes)
                            + (whole > 0 ? " of " + kilobytes(whole) + ", " + 100 * bytes / whole + "%" : ""));
        }
    }

    private static String kilobytes(long bytes) {
        return (bytes + 1023) / 1024 + " KB";
    }
}
