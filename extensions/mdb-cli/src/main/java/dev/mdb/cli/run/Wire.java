package dev.mdb.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.cli.socket.Connection;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/**
 * The protocol of {@code mdb run}: strings, each in a block. A client sends {@link #RUN} and a {@link Job}, or
 * {@link #STOP}. The host answers with pairs of a kind and a text, of which {@link #EXIT} is the last. A host outlives
 * an upgrade, so this layout never changes. One thread may read while another writes.
 */
final class Wire implements Closeable {
    // A host that an earlier build started refuses a form that it does not know.
    static final String RUN = "run/1";
    static final String STOP = "stop";
    static final String OUT = "out";
    static final String NOTE = "note";
    static final String EXIT = "exit";

    private static final int MAX_BYTES = 16 << 20;

    private final Connection connection;

    Wire(Connection connection) {
        this.connection = connection;
    }

    synchronized void write(String... texts) throws IOException {
        for (String text : texts) {
            connection.writeBlock(text.getBytes(UTF_8), Connection.NO_LIMIT);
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
        return new String(connection.readBlock(MAX_BYTES, Connection.NO_LIMIT), UTF_8);
    }

    Map<String, String> readMap() throws IOException {
        Map<String, String> values = new TreeMap<>();
        for (String name = read(); !name.isEmpty(); name = read()) {
            values.put(name, read());
        }
        return values;
    }

    @Override
    public void close() throws IOException {
        connection.close();
    }
}
