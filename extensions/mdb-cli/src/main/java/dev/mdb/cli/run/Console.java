package dev.mdb.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Sends this process's standard output and error to a caller, until it is closed. The socket is written by a thread of
 * its own, since an interrupt of the script would cut a message short.
 */
final class Console implements AutoCloseable {
    private static final int CHUNK = 8_192;

    private record Message(String kind, String text) {}

    private final PrintStream formerOut = System.out;
    private final PrintStream formerErr = System.err;
    private final BlockingQueue<Message> queue = new ArrayBlockingQueue<>(64);
    private final StringBuilder errorLine = new StringBuilder();
    private final Thread sender;

    Console(Wire wire) {
        sender = new Thread(() -> send(wire), "mdb-run-output");
        sender.setDaemon(true);
        sender.start();
        System.setOut(stream(text -> put(Wire.OUT, text)));
        System.setErr(stream(this::error));
    }

    void note(String line) {
        put(Wire.NOTE, line.length() > CHUNK ? line.substring(0, CHUNK) : line);
    }

    private synchronized void error(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '\n' || errorLine.length() == CHUNK) {
                note(errorLine.toString().stripTrailing());
                errorLine.setLength(0);
            }
            if (character != '\n') {
                errorLine.append(character);
            }
        }
    }

    private void put(String kind, String text) {
        boolean interrupted = Thread.interrupted();
        try {
            // A reader that is slow holds the script up, as a pipe would.
            boolean taken = false;
            while (!taken && sender.isAlive()) {
                taken = queue.offer(new Message(kind, text), 100, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void send(Wire wire) {
        try {
            for (Message message = queue.take(); !message.kind().equals(Wire.EXIT); message = queue.take()) {
                wire.write(message.kind(), message.text());
            }
        } catch (IOException | InterruptedException callerGone) {
            queue.clear();
        }
    }

    /** A character may be split between two writes. */
    private static PrintStream stream(Consumer<String> sink) {
        CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
        ByteBuffer pending = ByteBuffer.allocate(CHUNK);
        OutputStream bytes = new OutputStream() {
            @Override
            public void write(int one) {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] source, int offset, int length) {
                for (int done = 0; done < length; ) {
                    int part = Math.min(pending.remaining(), length - done);
                    CharBuffer text = CharBuffer.allocate(CHUNK);
                    decoder.decode(pending.put(source, offset + done, part).flip(), text, false);
                    pending.compact();
                    sink.accept(text.flip().toString());
                    done += part;
                }
            }
        };
        return new PrintStream(bytes, true, UTF_8);
    }

    @Override
    public synchronized void close() {
        System.setOut(formerOut);
        System.setErr(formerErr);
        if (errorLine.length() > 0) {
            error("\n");
        }
        put(Wire.EXIT, "");
        try {
            sender.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
