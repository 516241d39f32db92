package dev.mdb.benchmarks.capture;

import dev.mdb.cdp.CdpBrowser;
import dev.mdb.spi.BackendSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs mdb and Chromium as a user would who has an empty home folder. Closing it ends its daemons. */
final class Commands implements AutoCloseable {
    /** Which daemon a command meets. */
    enum Daemon {
        WARM,
        /** None is running yet. */
        FRESH,
        OFF
    }

    // The first command may have to build mdb.
    private static final int LIMIT_MINUTES = 15;

    private final List<String> launcher;
    private final Path home = Files.createTempDirectory("mdb");

    Commands(List<String> launcher) throws IOException {
        this.launcher = launcher;
    }

    /** Has the launcher build mdb if it must, with the user's own Maven settings. */
    void build() throws IOException {
        run(launcher, List.of("--version"), Map.of("MDBROWSE_DAEMON", "off"));
    }

    String mdb(Daemon daemon, String... args) throws IOException {
        return run(
                launcher,
                List.of(args),
                Map.of(
                        "HOME",
                        home.toString(),
                        "MDBROWSE_RUNTIME",
                        home.resolve(daemon.name()).toString(),
                        "MDBROWSE_DAEMON",
                        daemon == Daemon.OFF ? "off" : "auto",
                        "MDBROWSE_DAEMON_IDLE",
                        "300"));
    }

    /** Ends a daemon, which has to be there: a command that did without it would have measured something else. */
    void stop(Daemon daemon) throws IOException {
        if (!mdb(daemon, "daemon", "stop").startsWith("stop")) {
            throw new IllegalStateException("no daemon was running");
        }
    }

    String dumpDom(String url) throws IOException {
        List<String> args = new ArrayList<>(List.of("--headless", "--dump-dom", Site.LOOPBACK_ONLY));
        if (System.getProperty("user.name").equals("root")) {
            args.add("--no-sandbox");
        }
        args.add(url);
        return run(
                List.of(CdpBrowser.executable(BackendSettings.defaults()).toString()),
                args,
                Map.of("HOME", home.toString()));
    }

    private String run(List<String> program, List<String> args, Map<String, String> variables) throws IOException {
        Path out = home.resolve("out");
        Path err = home.resolve("err");
        List<String> command = Stream.concat(program.stream(), args.stream()).toList();
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("MDBROWSE_") || name.startsWith("XDG_"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        try {
            if (!process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
                throw new IOException(command + " failed: " + Files.readString(err));
            }
            return Files.readString(out);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(command + " was interrupted", e);
        } finally {
            process.destroy();
        }
    }

    @Override
    public void close() throws IOException {
        for (Daemon daemon : Daemon.values()) {
            if (Files.exists(home.resolve(daemon.name()).resolve("daemon.sock"))) {
                mdb(daemon, "daemon", "stop");
            }
        }
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
