package dev.mdb.cdp;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A headless browser that this JVM started, with its temporary profile. */
final class BrowserProcess {
    private static final System.Logger LOG = System.getLogger(BrowserProcess.class.getName());
    private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(3);
    private static final Duration FILE_POLL = Duration.ofMillis(25);
    private static final int DELETE_ATTEMPTS = 20;
    private static final String ERROR_LOG = "stderr.log";

    // The browser expects its pipes as descriptors 3 and 4, which only a shell can arrange for ProcessBuilder.
    private static final List<String> PIPE_SHELL =
            List.of("/bin/sh", "-c", "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null");

    private static final List<String> FLAGS = List.of(
            "--headless",
            "--no-startup-window",
            "--no-first-run",
            "--no-default-browser-check",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-component-extensions-with-background-pages",
            "--disable-default-apps",
            "--disable-extensions",
            "--disable-sync",
            "--disable-breakpad",
            "--disable-domain-reliability",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--disable-background-timer-throttling",
            "--disable-backgrounding-occluded-windows",
            "--disable-renderer-backgrounding",
            "--no-pings",
            "--block-new-web-contents",
            "--hide-scrollbars",
            "--mute-audio",
            "--autoplay-policy=user-gesture-required",
            "--password-store=basic",
            "--use-mock-keychain",
            "--lang=en-US",
            // Frames stay in their page's process, so that one session filters their requests and one snapshot has
            // them.
            "--disable-site-isolation-trials",
            "--disable-features=IsolateSandboxedIframes,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,Translate,"
                    + "OptimizationHints,MediaRouter,BackForwardCache,RenderDocument,HttpsUpgrades,"
                    + "HttpsFirstBalancedModeAutoEnable,AutofillServerCommunication,NetworkTimeServiceQuerying");

    // No preconnecting or prefetching, which request interception does not see, and no look-ups for error pages.
    private static final String PREFERENCES =
            "{\"net\":{\"network_prediction_options\":2},\"alternate_error_pages\":{\"enabled\":false}}";

    private final Path executable;
    private final Path profile;
    private final Process process;
    private final boolean onPipe;

    private BrowserProcess(Path executable, Path profile, Process process, boolean onPipe) {
        this.executable = executable;
        this.profile = profile;
        this.process = process;
        this.onPipe = onPipe;
    }

    static BrowserProcess start(Path executable, boolean onPipe, List<String> extraFlags) {
        Path profile = null;
        try {
            profile = Files.createTempDirectory("mdb-profile-");
            Files.writeString(Files.createDirectory(profile.resolve("Default")).resolve("Preferences"), PREFERENCES);
            List<String> command = new ArrayList<>(onPipe ? PIPE_SHELL : List.of());
            command.add(executable.toAbsolutePath().toString());
            command.addAll(FLAGS);
            command.add(onPipe ? "--remote-debugging-pipe" : "--remote-debugging-port=0");
            command.add("--user-data-dir=" + profile);
            if ("root".equals(System.getProperty("user.name"))) {
                // Chromium refuses to start its sandbox as root.
                command.add("--no-sandbox");
            }
            command.addAll(extraFlags);
            Process process = new ProcessBuilder(command)
                    .redirectOutput(onPipe ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.DISCARD)
                    .redirectError(profile.resolve(ERROR_LOG).toFile())
                    .start();
            return new BrowserProcess(executable, profile, process, onPipe);
        } catch (IOException e) {
            if (profile != null) {
                delete(profile);
            }
            throw new MdbException(
                    Kind.NO_BROWSER,
                    null,
                    executable + " could not be started (" + e.getMessage() + ")",
                    "check that it runs and that the temporary folder is writable",
                    e);
        }
    }

    Transport connect(Deadline deadline) {
        if (onPipe) {
            return new PipeTransport(process.getInputStream(), process.getOutputStream());
        }
        // The browser writes its port and path to this file once it listens.
        Path announcement = profile.resolve("DevToolsActivePort");
        while (!deadline.passed()) {
            List<String> lines = linesOf(announcement);
            if (lines.size() >= 2) {
                return new WebSocketTransport(URI.create("ws://127.0.0.1:" + lines.get(0) + lines.get(1)), deadline);
            }
            try {
                if (process.waitFor(FILE_POLL.toMillis(), TimeUnit.MILLISECONDS)) {
                    throw Failures.browserLost(null);
                }
            } catch (InterruptedException e) {
                throw Failures.interrupted(e);
            }
        }
        throw Failures.timeout();
    }

    /** Says why the browser did not come up, in its own words where it left any. */
    MdbException startFailure(RuntimeException cause) {
        List<String> log = linesOf(profile.resolve(ERROR_LOG));
        String words = log.stream()
                .filter(line -> line.contains("FATAL"))
                .findFirst()
                .or(() -> log.stream().filter(line -> !line.isBlank()).reduce((first, second) -> second))
                .map(line -> " (" + line.substring(0, Math.min(line.length(), 300)) + ")")
                .orElse("");
        return new MdbException(
                Kind.NO_BROWSER,
                null,
                executable + " did not start" + words,
                "check that it is a working Chrome, Chromium, Edge or Brave",
                cause);
    }

    /** Runs {@code askToExit}, kills what outlasts that, and deletes the profile. An interrupt does not cut it short. */
    void stop(BooleanSupplier askToExit) {
        List<ProcessHandle> family = process.descendants().toList();
        if (askToExit.getAsBoolean()) {
            awaitExit();
        }
        process.toHandle().destroyForcibly();
        family.forEach(ProcessHandle::destroyForcibly);
        awaitExit();
        delete(profile);
    }

    private void awaitExit() {
        process.onExit()
                .completeOnTimeout(process, EXIT_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static List<String> linesOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(1 << 16), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            // Not written yet.
            return List.of();
        }
    }

    // A dying helper process may still write to the profile or, on Windows, hold its files.
    private static void delete(Path folder) {
        for (int attempt = 1; Files.exists(folder); attempt++) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(file);
                }
            } catch (IOException | UncheckedIOException e) {
                if (attempt == DELETE_ATTEMPTS) {
                    LOG.log(System.Logger.Level.WARNING, "Could not delete the temporary profile {0}: {1}", folder, e);
                    return;
                }
                LockSupport.parkNanos(FILE_POLL.toNanos());
            }
        }
    }
}
