package dev.mdb.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.regex.Pattern;

/** A caller's standard streams. All text is UTF-8, and none of it can steer a terminal. Thread-safe. */
public final class Streams {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");
    private static final Pattern CONTROLS_AND_LINE_ENDS = Pattern.compile("[\\p{Cc}\\u2028\\u2029]+");

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean interactive;
    private final boolean outIsTerminal;
    private final boolean errIsTerminal;
    private String status = "";

    public Streams(InputStream in, OutputStream out, OutputStream err, boolean outIsTerminal, boolean errIsTerminal) {
        this(in, out, err, false, outIsTerminal, errIsTerminal);
    }

    public Streams(
            InputStream in,
            OutputStream out,
            OutputStream err,
            boolean interactive,
            boolean outIsTerminal,
            boolean errIsTerminal) {
        this.interactive = interactive;
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.outIsTerminal = outIsTerminal;
        this.errIsTerminal = errIsTerminal;
    }

    public InputStream in() {
        return in;
    }

    /** Standard output as it is, for a command that speaks a protocol. */
    public OutputStream out() {
        return out;
    }

    /** Whether standard input and output are both this process's own terminal. */
    public boolean isInteractive() {
        return interactive;
    }

    public boolean outIsTerminal() {
        return outIsTerminal;
    }

    public boolean errIsTerminal() {
        return errIsTerminal;
    }

    /** Passes on what another {@code Streams} wrote to its standard error. */
    public synchronized void relayError(byte[] bytes) {
        err.write(bytes, 0, bytes.length);
    }

    /** Writes to standard output. A reader that has left, as {@code head} does, is no failure. */
    public void result(String text) {
        styledResult(outIsTerminal ? CONTROLS.matcher(text).replaceAll("\uFFFD") : text);
    }

    /** Does {@link #result} for text whose escape sequences are mdb's own. */
    public void styledResult(String text) {
        try {
            out.write(text.getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            if (!isClosedPipe(e)) {
                throw Failure.of("standard output", "cannot be written", e);
            }
        }
    }

    /** Writes one line to standard error, above any status line. */
    public synchronized void note(String message) {
        String shown = status;
        status("");
        err.print("mdb: " + CONTROLS_AND_LINE_ENDS.matcher(message).replaceAll(" ") + "\n");
        status(shown);
    }

    /** On a terminal, replaces the line of progress; an empty text removes it. */
    public synchronized void status(String text) {
        if (errIsTerminal && !text.equals(status)) {
            err.print("\r" + (text.length() < status.length() ? " ".repeat(status.length()) + "\r" : "") + text);
            err.flush();
            status = text;
        }
    }

    /** Java gives only the system's message, in the user's language. So break a pipe, and compare the two. */
    private static boolean isClosedPipe(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException known) {
            if (message.equals(known.getMessage())) {
                return true;
            }
        }
        return message.contains("pipe");
    }
}
