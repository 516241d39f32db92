package dev.mdb.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A pseudo-terminal with a screen to read, on a tmux server of its own. */
final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Path folder;

    Tmux(Path folder, String... command) {
        this.folder = folder;
        List<String> start = new ArrayList<>(List.of("new-session", "-d", "-x", "80", "-y", "24"));
        start.addAll(List.of(command));
        start.addAll(List.of(";", "set", "status", "off"));
        run(start.toArray(new String[0]));
    }

    /** Presses keys by tmux's names for them; any other text is typed. */
    Tmux press(String... keys) {
        run(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
        return this;
    }

    void resize(int columns, int rows) {
        run("resize-window", "-x", Integer.toString(columns), "-y", Integer.toString(rows));
    }

    /** Returns the screen once it matches this regular expression. */
    String await(String expected) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        String screen = run("capture-pane", "-p");
        while (!Pattern.compile(expected).matcher(screen).find() && System.nanoTime() < deadline) {
            Thread.sleep(100);
            screen = run("capture-pane", "-p");
        }
        assertThat(screen).containsPattern(expected);
        return screen;
    }

    /** Whether the alternate screen, mouse reports, the cursor and wrapping are on, as four digits. */
    String modes() {
        return run("display-message", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{wrap_flag}")
                .strip();
    }

    String run(String... arguments) {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", "tmux.sock"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.matches("TMUX|COLUMNS|LINES|PAGER|XDG_.*"));
        builder.environment().putAll(Map.of("HOME", folder.toString(), "LC_ALL", "C.UTF-8"));
        try {
            Path output = folder.resolve("tmux.out");
            Process process = builder.redirectOutput(output.toFile()).start();
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
            assertThat(process.exitValue()).as(Files.readString(output)).isZero();
            return Files.readString(output);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError("tmux did not run; ./verify installs it", e);
        }
    }

    @Override
    public void close() {
        run("kill-server");
    }
}
