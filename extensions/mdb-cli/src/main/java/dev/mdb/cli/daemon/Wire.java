package dev.mdb.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.cli.socket.Connection;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The daemon's protocol. A frame is a letter and a block. Every build has to be able to stop every other's daemon, so
 * this layout and the first two kinds never change. One thread may read while any number send.
 */
final class Wire implements Closeable {
    /** Asks for a {@link #STATUS} in return, or holds the daemon's process id and its age in seconds. */
    static final char STATUS = '?';
    /** Asks the daemon to end. It answers with a {@link #STATUS} once another may take its place. */
    static final char STOP = '!';
    /** Holds a {@link DaemonRequest}. */
    static final char RUN = 'R';
    /** The daemon is not what the caller's own process would be. */
    static final char MISMATCH = 'M';
    /** The command has to run in the caller's process. */
    static final char DECLINED = 'D';
    /** The daemon has taken the command, or is still at it. */
    static final char WORKING = 'W';

    static final char OUT = '1';
    static final char ERR = '2';
    /** Holds the exit status. */
    static final char EXIT = 'X';

    private static final int MAX_BYTES = 1 << 30;
    // A caller that was suspended from its terminal reads nothing for a while.
    private static final long SEND_SECONDS = 3600;

    static final class Frame {
        final char kind;
        final byte[] bytes;

        Frame(char kind, byte[] bytes) {
            this.kind = kind;
            this.bytes = bytes;
        }

        String text() {
            return new String(bytes, UTF_8);
        }
    }

    private final Connection connection;

    private Wire(Connection connection) {
        this.connection = connection;
    }

    static Wire connect(Path socket) throws IOException {
        Optional<Connection> connection = Connection.to(socket);
        if (connection.isEmpty()) {
            throw new IOException("no daemon is accepting");
        }
        return over(connection.get());
    }

    /** Takes over a connection, unless another user is at its other end: requests hold the caller's secrets. */
    static Wire over(Connection connection) throws IOException {
        try {
            String peer = connection.peer();
            if (!peer.equals(System.getProperty("user.name"))) {
                throw new IOException("the other end of the socket belongs to " + peer);
            }
            return new Wire(connection);
        } catch (IOException e) {
            connection.close();
            throw e;
        }
    }

    void send(char kind, String text) throws IOException {
        send(kind, text.getBytes(UTF_8));
    }

    synchronized void send(char kind, byte[] bytes) throws IOException {
        connection.writeByte((byte) kind, SEND_SECONDS);
        connection.writeBlock(bytes, SEND_SECONDS);
    }

    /** @throws InterruptedIOException if nothing arrives for this long */
    Frame receive(long seconds) throws IOException {
        return new Frame((char) connection.readByte(seconds), connection.readBlock(MAX_BYTES, seconds));
    }

    /** Waits for the other end to hang up, and returns false if it has not after this long. */
    boolean awaitHangUp(long seconds) {
        try {
            connection.readByte(seconds);
            return true;
        } catch (IOException e) {
            return !(e instanceof InterruptedIOException);
        }
    }

    @Override
    public void close() throws IOException {
        connection.close();
    }
}
