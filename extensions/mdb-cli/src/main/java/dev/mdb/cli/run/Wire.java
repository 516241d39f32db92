package dev.mdb.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Map;
import java.util.TreeMap;

/**
 * Strings over a socket, each after its length. A client sends {@link #RUN} and a {@link Job}, or {@link #STOP}. The host
 * answers with pairs of a kind and a text, of which {@link #EXIT} is the last. One thread may read while another writes.
 */
final class Wire implements Closeable {
    // A host that an earlier build started refuses a form that it does not know.
    static final String RUN = "run/1";
    static final String STOP = "stop";
    static final String OUT = "out";
    static final String NOTE = "note";
    static final String EXIT = "exit";

    private static final int MAX_BYTES = 16 << 20;

    private final SocketChannel socket;

    Wire(SocketChannel socket) {
        this.socket = socket;
    }

    synchronized void write(String... texts) throws IOException {
        for (String text : texts) {
            byte[] bytes = text.getBytes(UTF_8);
            ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + bytes.length)
                    .putInt(bytes.length)
                    .put(bytes)
                    .flip();
            while (frame.hasRemaining()) {
                socket.write(frame);
            }
        }
    }

    void write(Map<String, String> values) throws IOException {
        for (Map.Entry<String, String> value : values.entrySet()) {
            if (!value.getKey().isEmpty()) {
                write(value.getKey(), value.getValue());
            }
        }
        write("");
    }

    String read() throws IOException {
        int length = fill(Integer.BYTES).getInt();
        if (length < 0 || length > MAX_BYTES) {
            throw new IOException("this is no message of mdb run");
        }
        return UTF_8.decode(fill(length)).toString();
    }

    Map<String, String> readMap() throws IOException {
        Map<String, String> values = new TreeMap<>();
        for (String name = read(); !name.isEmpty(); name = read()) {
            values.put(name, read());
        }
        return values;
    }

    private ByteBuffer fill(int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
            if (socket.read(buffer) < 0) {
                throw new EOFException("the other side has gone");
            }
        }
        return buffer.flip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
