package dev.mdb.reader.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.engine.Environment;
import dev.mdb.reader.text.Cells;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Another program to run on the user's behalf. Arguments are passed as they are, and no page text meets a shell. */
public final class Program {
    /** A shell's status for a command that it cannot find. */
    public static final int NOT_FOUND = 127;

    private static final int LONGEST_OUTPUT = 64 << 20;
    private static final int LONGEST_COMPLAINT = 300;

    private final String name;
    private final List<String> command;
    private final Environment environment;
    private final Map<String, String> variables = new HashMap<>();
    private boolean inEmptyFolder;
    private Predicate<String> reportsFailure = line -> false;

    private Program(String name, List<String> command, Environment environment) {
        this.name = name;
        this.command = new ArrayList<>(command);
        this.environment = environment;
    }

    /** Finds a program on the {@code PATH}, and never in the working folder. */
    public static Optional<Program> find(String name, Environment environment) {
        // npm puts a shell script beside each .cmd, which Windows cannot start.
        List<String> names =
                environment.isWindows() ? List.of(name + ".exe", name + ".cmd") : List.of(name, name + ".exe");
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(environment.variable("PATH").orElse(""))
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> names.stream().map(environment.path(folder)::resolve))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(file -> new Program(name, List.of(file.toString()), environment));
    }

    /**
     * Finds a program that has to be there.
     *
     * @throws MdbException {@code BAD_SETTING}, with this remedy, if the program is not installed
     */
    public static Program require(String name, Environment environment, String remedy) {
        return find(name, environment).orElseThrow(() -> failure(name + " was not found", remedy, null));
    }

    /** The program at this path. */
    static Program at(Path file, Environment environment) {
        return new Program(String.valueOf(file.getFileName()), List.of(file.toString()), environment);
    }

    /** A command line that the user wrote. */
    public static Program inShell(String line, Environment environment) {
        List<String> shell = File.separatorChar == '\\' ? List.of("cmd", "/c", line) : List.of("/bin/sh", "-c", line);
        // The rest of the line may hold a key.
        return new Program(line.strip().replaceFirst("(?s)^(?:\\w+=\\S*\\s+)*(\\S*).*", "$1"), shell, environment);
    }

    public Program with(String... arguments) {
        command.addAll(List.of(arguments));
        return this;
    }

    public Program withVariable(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    /** Keeps the program from picking up whatever lies in the user's working folder. */
    public Program inEmptyFolder() {
        inEmptyFolder = true;
        return this;
    }

    /** Takes a line of standard error that starts like this for a failure, whatever the status. */
    public Program failingOn(String start) {
        reportsFailure = line -> line.startsWith(start);
        return this;
    }

    public ProcessBuilder builder() {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(environment.workingFolder().toFile());
        builder.environment().clear();
        builder.environment().putAll(environment.variables());
        builder.environment().putAll(variables);
        return builder;
    }

    /**
     * Runs it on this input, and returns its output. An interrupt, the deadline or the JVM's end stops it.
     *
     * @throws MdbException with this remedy, if it fails
     */
    public String run(byte[] input, Duration deadline, String remedy) {
        try (Scratch scratch = new Scratch()) {
            ProcessBuilder builder = builder()
                    .redirectInput(Files.write(scratch.in, input).toFile())
                    .redirectOutput(scratch.out.toFile())
                    .redirectError(scratch.err.toFile());
            if (inEmptyFolder) {
                builder.directory(
                        Files.createDirectory(scratch.folder.resolve("empty")).toFile());
            }
            Process process = scratch.start(builder);
            if (!process.waitFor(deadline.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new MdbException(
                        MdbException.Kind.TIMEOUT, null, name + " took over " + deadline.toSeconds() + " s", remedy);
            }
            if (process.exitValue() != 0 || read(scratch.err).lines().anyMatch(reportsFailure)) {
                String complaint = (read(scratch.out) + "\n" + read(scratch.err)).strip();
                String last = complaint.substring(complaint.lastIndexOf('\n') + 1);
                String said = last.isEmpty() ? "status " + process.exitValue() : Cells.cut(last, LONGEST_COMPLAINT);
                throw failure(name + " failed (" + said + ")", remedy, null);
            }
            return read(scratch.out);
        } catch (IOException e) {
            throw failure(name + " could not be run (" + e.getMessage() + ")", remedy, e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    public static MdbException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new MdbException(MdbException.Kind.CANCELLED, null, "interrupted", "try again", cause);
    }

    public static MdbException failure(String problem, String remedy, @Nullable Throwable cause) {
        return new MdbException(MdbException.Kind.BAD_SETTING, null, problem, remedy, cause);
    }

    private static String read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(LONGEST_OUTPUT), UTF_8);
        }
    }

    /** One run's process and its streams, which are files so that neither side can block the other. */
    private static final class Scratch implements AutoCloseable {
        // Only its owner can read a temporary folder.
        final Path folder = Files.createTempDirectory("mdb-run-");
        final Path in = folder.resolve("in");
        final Path out = folder.resolve("out");
        final Path err = folder.resolve("err");

        private final Thread hook = new Thread(this::clear);
        private volatile @Nullable Process process;

        Scratch() throws IOException {}

        Process start(ProcessBuilder builder) throws IOException {
            Runtime.getRuntime().addShutdownHook(hook);
            Process started = builder.start();
            process = started;
            return started;
        }

        @Override
        public void close() {
            clear();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException ending) {
                // The hook is running, or has run.
            }
        }

        private void clear() {
            Process started = process;
            if (started != null && started.isAlive()) {
                List<ProcessHandle> children = started.descendants().toList();
                started.destroyForcibly();
                children.forEach(ProcessHandle::destroyForcibly);
            }
            Stream.of(in, out, err, folder.resolve("empty"), folder)
                    .map(Path::toFile)
                    .forEach(File::delete);
        }
    }
}
