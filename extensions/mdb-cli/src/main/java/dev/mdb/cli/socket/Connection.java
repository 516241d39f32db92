package dev.mdb.cli.socket;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import jdk.net.ExtendedSocketOptions;

/**
 * One end of a socket, which carries single bytes and blocks. A block is a length of four bytes and that many bytes.
 * One thread may read while another writes. Each call takes the seconds for which the other end may stall, and then
 * throws an {@link InterruptedIOException}.
 */
public final class Connection implements Closeable {
    /** In place of seconds, waits as long as it takes. */
    public static final long NO_LIMIT = 0;

    private static final int CHUNK_BYTES = 1 << 16;
    private static final long CONNECT_SECONDS = 1;
    private static final long RETRY_MILLIS = 10;

    static {
        // Unless it is told which one to use, Java first opens every jar to look for a provider of sockets.
        for (String provider : List.of("sun.nio.ch.EPollSelectorProvider", "sun.nio.ch.KQueueSelectorProvider")) {
            if (Class.forName(Object.class.getModule(), provider) != null) {
                System.getProperties().putIfAbsent("java.nio.channels.spi.SelectorProvider", provider);
            }
        }
    }

    private final SocketChannel channel;
    private final Selector readable;

    Connection(SocketChannel channel) throws IOException {
        this.channel = channel;
        this.readable = Selector.open();
        channel.configureBlocking(false).register(readable, SelectionKey.OP_READ);
    }

    /** Connects, or returns nothing if no process accepts at this socket. */
    public static Optional<Connection> to(Path socket) {
        try {
            return Optional.of(connect(socket));
        } catch (IOException nobodyThere) {
            return Optional.empty();
        }
    }

    /**
     * Connects to a process that is starting, or returns nothing once it has failed or is late.
     *
     * @param deadline as {@link System#nanoTime} counts
     */
    public static Optional<Connection> whenReady(Path socket, BooleanSupplier mayStillStart, long deadline)
            throws InterruptedException {
        Optional<Connection> connection = to(socket);
        while (connection.isEmpty() && mayStillStart.getAsBoolean() && System.nanoTime() - deadline < 0) {
            Thread.sleep(RETRY_MILLIS);
            connection = to(socket);
        }
        return connection;
    }

    private static Connection connect(Path socket) throws IOException {
        SocketChannel channel = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            // This way a process that accepts nobody refuses the connection, where it would have blocked it.
            channel.configureBlocking(false);
            if (!channel.connect(UnixDomainSocketAddress.of(socket))) {
                await(channel, SelectionKey.OP_CONNECT, CONNECT_SECONDS);
                channel.finishConnect();
            }
            return new Connection(channel);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** Returns the name of the user at the other end. Windows cannot tell. */
    public String peer() throws IOException {
        try {
            return channel.getOption(ExtendedSocketOptions.SO_PEERCRED).user().getName();
        } catch (UnsupportedOperationException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    public void writeByte(byte value, long seconds) throws IOException {
        write(ByteBuffer.wrap(new byte[] {value}), seconds);
    }

    public void writeBlock(byte[] bytes, long seconds) throws IOException {
        write(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).flip(), seconds);
        // Java copies all that is left of a buffer for each partial write.
        for (int at = 0; at < bytes.length; at += CHUNK_BYTES) {
            write(ByteBuffer.wrap(bytes, at, Math.min(CHUNK_BYTES, bytes.length - at)), seconds);
        }
    }

    public byte readByte(long seconds) throws IOException {
        return read(1, seconds)[0];
    }

    public byte[] readBlock(int maxBytes, long seconds) throws IOException {
        int length = ByteBuffer.wrap(read(Integer.BYTES, seconds)).getInt();
        if (length < 0 || length > maxBytes) {
            throw new IOException("the other end speaks another protocol");
        }
        return read(length, seconds);
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            readable.close();
        }
    }

    private byte[] read(int length, long seconds) throws IOException {
        byte[] bytes = new byte[length];
        for (int at = 0; at < length; ) {
            int count = channel.read(ByteBuffer.wrap(bytes, at, Math.min(CHUNK_BYTES, length - at)));
            if (count < 0) {
                throw new EOFException("the connection has ended");
            } else if (count == 0) {
                await(readable, seconds);
            }
            at += count;
        }
        return bytes;
    }

    private void write(ByteBuffer buffer, long seconds) throws IOException {
        while (buffer.hasRemaining()) {
            if (channel.write(buffer) == 0) {
                await(channel, SelectionKey.OP_WRITE, seconds);
            }
        }
    }

    private static void await(SocketChannel channel, int operation, long seconds) throws IOException {
        try (Selector ready = Selector.open()) {
            channel.register(ready, operation);
            await(ready, seconds);
        }
    }

    private static void await(Selector selector, long seconds) throws IOException {
        try {
            if (selector.select(TimeUnit.SECONDS.toMillis(seconds)) == 0) {
                throw new InterruptedIOException("the other end did not answer");
            }
            selector.selectedKeys().clear();
        } catch (ClosedSelectorException | CancelledKeyException e) {
            throw (IOException) new ClosedChannelException().initCause(e);
        }
    }
}
