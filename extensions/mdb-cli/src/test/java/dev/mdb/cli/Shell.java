package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Mdb;
import dev.mdb.cdp.CdpBackend;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import dev.mdb.engine.Environment;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.CaptureFeature;
import dev.mdb.spi.PageCapturer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs commands in this JVM, as a caller with its own folder, environment and streams. */
public final class Shell {
    /** The root of the repository. */
    public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    public record Result(int status, String out, String err) {
        /** Asserts a quiet success, and returns standard output. */
        public String ok() {
            assertThat(err).isEmpty();
            assertThat(status).isZero();
            return out;
        }

        /** Asserts this status, no output and one line of error, and returns that line. */
        public String failure(int expectedStatus) {
            assertThat(err).startsWith("mdb: ").hasLineCount(1).doesNotContain("internal error");
            assertThat(out).isEmpty();
            assertThat(status).isEqualTo(expectedStatus);
            return err;
        }
    }

    public final Map<String, String> environment = new HashMap<>();
    public boolean terminal;
    Optional<Path> browserSetup = Optional.empty();
    /** What the last command asked of the backend. */
    public BackendSettings settings;

    private final Path folder;
    private final PageCapturer capturer;

    /** Each command closes the capturer, so give one for which that does nothing, such as a lambda. */
    public Shell(Path folder, PageCapturer capturer) {
        this.folder = folder;
        this.capturer = capturer;
        // The tester's own policy, plugins and cookies must play no part.
        environment.put("HOME", folder.toString());
    }

    /** Each command chooses and starts its own backend, as it does for a user. */
    public Shell(Path folder) {
        this(folder, null);
    }

    public Result run(String... args) {
        return pipe("", args);
    }

    public Result pipe(String input, String... args) {
        return pipe(input.getBytes(UTF_8), args);
    }

    public Result pipe(byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Cli.run(context(new Streams(new ByteArrayInputStream(input), out, err, terminal, terminal)), args);
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public Context context(Streams streams) {
        CaptureBackend shared = new CaptureBackend() {
            @Override
            public String name() {
                return "shared";
            }

            @Override
            public Optional<Set<CaptureFeature>> features() {
                return new CdpBackend().features();
            }

            @Override
            public PageCapturer open(BackendSettings asked) {
                settings = asked;
                return capturer;
            }
        };
        return new Context(
                streams,
                Environment.of(environment, folder),
                () -> capturer == null ? Mdb.builder() : Mdb.builder().backend(shared),
                browserSetup);
    }
}
