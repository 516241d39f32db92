package dev.mdb.reader.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.engine.Environment;
import dev.mdb.reader.system.Program;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.PrintStream;
import java.util.OptionalInt;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The process's own terminal, in raw mode and on the alternate screen until it is closed or the JVM ends. */
public final class TerminalScreen implements Screen, AutoCloseable {
    // The alternate screen, no wrapping at the edge, mouse reports and marked pastes.
    private static final String ENTER = "\033[?1049h\033[?7l\033[?1000h\033[?1006h\033[?2004h";
    private static final String LEAVE =
            "\033[?2026l\033[?2004l\033[?1006l\033[?1000l\033[?7h\033[0m\033[?25h\033[?1049l";
    private static final int USUAL_COLUMNS = 80;
    private static final int USUAL_ROWS = 24;

    private final Terminal terminal;
    private final Environment environment;
    private final Attributes original;
    private final Thread hook = new Thread(this::leaveAtExit, "mdb-reader-exit");
    private volatile Size size;
    private boolean entered;

    private TerminalScreen(Terminal terminal, Environment environment) {
        this.terminal = terminal;
        this.environment = environment;
        this.original = terminal.getAttributes();
        this.size = terminal.getSize();
    }

    /**
     * Takes over the terminal.
     *
     * @throws MdbException {@code BAD_SETTING} if there is none that can show the reader
     */
    public static TerminalScreen open(Environment environment) {
        TerminalScreen screen;
        try {
            if (isDumb(environment)) {
                throw new IOException("TERM is dumb");
            }
            screen = new TerminalScreen(system(), environment);
        } catch (IOException | IllegalStateException e) {
            throw new MdbException(
                    MdbException.Kind.BAD_SETTING, null, "the reader needs a terminal", "use --plain or --raw", e);
        }
        Runtime.getRuntime().addShutdownHook(screen.hook);
        screen.enter();
        return screen;
    }

    /** Whether the caller's terminal says that it knows no escape sequences. */
    public static boolean isDumb(Environment environment) {
        return environment.variable("TERM").orElse("").equals("dumb");
    }

    /** Returns the terminal's width without taking it over: {@code COLUMNS}, else what it reports, else 80. */
    public static int columnsOfTerminal(Environment environment) {
        return declaredColumns(environment).orElseGet(() -> {
            try (Terminal terminal = system()) {
                return orElse(terminal.getSize().getColumns(), USUAL_COLUMNS);
            } catch (IOException | IllegalStateException noTerminal) {
                return USUAL_COLUMNS;
            }
        });
    }

    public static OptionalInt declaredColumns(Environment environment) {
        return environment.variable("COLUMNS").filter(text -> text.matches("[1-9]\\d{0,3}")).stream()
                .mapToInt(Integer::parseInt)
                .findFirst();
    }

    @Override
    public int columns() {
        return orElse(size.getColumns(), USUAL_COLUMNS);
    }

    @Override
    public int rows() {
        return orElse(size.getRows(), USUAL_ROWS);
    }

    @Override
    public int read(int millis) {
        try {
            return terminal.reader().read(millis);
        } catch (IOException | IllegalStateException gone) {
            return END;
        }
    }

    @Override
    public synchronized void write(String text) {
        if (entered) {
            terminal.writer().write(text);
            terminal.writer().flush();
        }
    }

    @Override
    public void onResize(Runnable listener) {
        terminal.handle(Terminal.Signal.WINCH, signal -> {
            size = terminal.getSize();
            listener.run();
        });
        size = terminal.getSize();
    }

    @Override
    public void suspend() {
        leave();
        try {
            // Java cannot send the signal that the key would have sent. The shell stops with the rest of the job.
            Program.inShell("kill -TSTP 0", environment).builder().start().waitFor();
        } catch (IOException noShell) {
            // Without job control there is nothing to go back to.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        enter();
        size = terminal.getSize();
    }

    @Override
    public void close() {
        try (terminal) {
            leave();
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IOException | IOError | IllegalStateException gone) {
            // The terminal has hung up or the JVM is ending, so there is nothing left to restore.
        }
    }

    private static Terminal system() throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .devTty(true)
                .dumb(false)
                .ffm(false)
                .graphemeCluster(false)
                .nativeSignals(true)
                .type("xterm")
                .encoding(UTF_8)
                .stdinEncoding(UTF_8)
                .stdoutEncoding(UTF_8)
                .build();
    }

    private synchronized void enter() {
        terminal.enterRawMode();
        // Control-C cancels a load. As a signal it would end the browser too.
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        entered = true;
        write(ENTER);
    }

    private synchronized void leave() {
        write(LEAVE);
        entered = false;
        terminal.setAttributes(original);
    }

    /** JLine's own hook restores the modes, and may have closed the terminal by now. */
    private synchronized void leaveAtExit() {
        if (entered) {
            entered = false;
            PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
            out.print(LEAVE);
            out.flush();
        }
    }

    private static int orElse(int reported, int usual) {
        return reported > 0 ? reported : usual;
    }
}
