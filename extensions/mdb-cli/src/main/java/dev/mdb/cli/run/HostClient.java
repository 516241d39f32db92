package dev.mdb.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cli.socket.Connection;
import dev.mdb.cli.socket.SocketFiles;
import dev.mdb.engine.Environment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Talks to the background process of one name, and starts it when there is none. */
final class HostClient {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);
    // The least that any system allows for the path of a socket.
    private static final int MAX_SOCKET_PATH = 103;

    private final Environment environment;
    private final SocketFiles files;

    /** Names the process; nothing is started yet. */
    HostClient(Environment environment, String name) {
        this.environment = environment;
        this.files = new SocketFiles(environment.runtimeFolder().resolve("run"), name);
    }

    /** Runs a script for as long as it takes, and returns its exit status. */
    int run(Job job, Consumer<String> out, Consumer<String> notes) {
        try (Wire wire = connect().orElseGet(this::start)) {
            wire.write(Wire.RUN);
            job.write(wire);
            for (String kind = wire.read(); !kind.equals(Wire.EXIT); kind = wire.read()) {
                (kind.equals(Wire.OUT) ? out : notes).accept(wire.read());
            }
            return Integer.parseInt(wire.read());
        } catch (IOException e) {
            throw new MdbException(
                    Kind.CRASH,
                    null,
                    "the background process ended during the script, and its tabs with it",
                    "end scripts with exit(status), not System.exit; or see " + files.log(),
                    e);
        }
    }

    /** Ends the process and its browser, even during a script. Returns whether there was one. */
    boolean stop() {
        Optional<Wire> running = connect();
        if (running.isPresent()) {
            try (Wire wire = running.get()) {
                wire.write(Wire.STOP);
                wire.read();
            } catch (IOException hungUp) {
                // It answers by ending.
                return true;
            }
        }
        return running.isPresent();
    }

    private Optional<Wire> connect() {
        return Connection.to(files.socket()).map(Wire::new);
    }

    private Wire start() {
        if (files.socket().toString().getBytes(UTF_8).length > MAX_SOCKET_PATH) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    files.socket().toString(),
                    "this path is too long for a socket",
                    "use a shorter name, or set MDBROWSE_RUNTIME to a shorter folder");
        }
        if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
            throw new MdbException(Kind.BAD_SETTING, null, "this Java has no JShell", "run mdb with a full JDK");
        }
        try {
            // Whoever can reach the socket can run code as this user.
            files.makeFolderPrivate();
            return await(launch());
        } catch (IOException e) {
            throw new MdbException(
                    Kind.STORAGE,
                    files.folder().toString(),
                    "the background process cannot be started (" + e + ")",
                    "set MDBROWSE_RUNTIME to a folder of your own",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MdbException(Kind.CANCELLED, null, "interrupted", "run the script again", e);
        }
    }

    private Process launch() throws IOException {
        List<String> command = new ArrayList<>();
        // Out of the terminal's reach, so that Ctrl-C ends only the script.
        Path setsid = Path.of("/usr/bin/setsid");
        if (Files.isExecutable(setsid)) {
            command.addAll(List.of(setsid.toString(), "--wait"));
        }
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xms32m",
                "-cp",
                classPath,
                Host.class.getName(),
                files.folder().toString(),
                files.name()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(environment.workingFolder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(files.log().toFile());
        builder.environment().putAll(environment.variables());
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }

    private Wire await(Process process) throws InterruptedException {
        // It ends at once, and well, if another caller's process has won the name.
        Optional<Connection> connection = Connection.whenReady(
                files.socket(),
                () -> process.isAlive() || process.exitValue() == 0,
                System.nanoTime() + START_TIMEOUT.toNanos());
        if (connection.isEmpty()) {
            process.destroy();
            throw new MdbException(Kind.CRASH, null, "the background process did not start", "see " + files.log());
        }
        return new Wire(connection.get());
    }
}
