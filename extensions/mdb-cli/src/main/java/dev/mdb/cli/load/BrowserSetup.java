package dev.mdb.cli.load;

import dev.mdb.MdbException;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs the launcher's script that gets a browser. It runs only once a capture has found none, so the launcher need not
 * know which commands use one.
 */
public final class BrowserSetup {
    private static final int DEADLINE_MINUTES = 30;

    private final Path script;
    private final Context context;
    private boolean ran;
    private @Nullable String refusal;

    public BrowserSetup(Path script, Context context) {
        this.script = script;
        this.context = context;
    }

    /**
     * Runs the script, unless it has run before.
     *
     * @throws MdbException {@code NO_BROWSER}, with the script's advice, if it got none
     */
    public synchronized void runOnce() {
        if (!ran) {
            ran = true;
            refusal = run();
        }
        if (refusal != null) {
            throw new MdbException(MdbException.Kind.NO_BROWSER, null, "no browser was found", refusal);
        }
    }

    /** Returns the one line of advice that the script prints when it fails, or null if it succeeds. */
    private @Nullable String run() {
        ProcessBuilder command = new ProcessBuilder(script.toString()).redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().clear();
        command.environment().putAll(context.environment().variables());
        context.streams().status("");
        try {
            Process process = command.start();
            try {
                process.getOutputStream().close();
                if (!process.waitFor(DEADLINE_MINUTES, TimeUnit.MINUTES)) {
                    return "getting one took over " + DEADLINE_MINUTES + " minutes, so install it by hand";
                }
                return process.exitValue() == 0
                        ? null
                        : new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            } finally {
                process.destroy();
            }
        } catch (IOException e) {
            throw Failure.of(script.toString(), "cannot be run to get a browser", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MdbException(MdbException.Kind.CANCELLED, null, "interrupted", "run the command again", e);
        }
    }
}
