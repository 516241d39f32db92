package dev.mdb.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.concurrent.TimeUnit;
import jdk.net.ExtendedSocketOptions;

/**
 * One connection between a command and the daemon. A frame is a letter, a length of four bytes and that many bytes.
 * Every build has to be able to stop every other's daemon, so this layout and the first two kinds never change. One
 * thread may read while any number send.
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

    private static final int HEADER_BYTES = 5;
    private static final int MAX_BYTES = 1 << 30;
    private static final int CHUNK_BYTES = 1 << 16;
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

    private Wire(SocketChannel channel) throws IOException {
        this.channel = channel;
        this.readable = Selector.open();
        channel.register(readable, SelectionKey.OP_READ);
    }

    static Wire connect(Path socket) throws IOException {
        SocketChannel channel = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            // This way a daemon that accepts nobody refuses the connection, where it would have blocked it.
            channel.configureBlocking(false);
            if (!channel.connect(UnixDomainSocketAddress.of(socket)) && !channel.finishConnect()) {
                throw new IOException("the daemon is not accepting");
            }
        } catch (IOException e) {
            channel.close();
            throw e;
        }
        return over(channel);
    }

    /** Takes over a connection, unless another user is at its other end: requests hold the caller's secrets. */
    static Wire over(SocketChannel channel) throws IOException {
        try {
            String peer =
                    channel.getOption(ExtendedSocketOptions.SO_PEERCRED).user().getName();
            if (!peer.equals(System.getProperty("user.name"))) {
                throw new IOException("the other end of the socket belongs to " + peer);
            }
            channel.configureBlocking(false);
            return new Wire(channel);
        } catch (IOException | UnsupportedOperationException e) {
            channel.close();
            throw new IOException(e.getMessage(), e);
        }
    }

    void send(char kind, String text) throws IOException {
        send(kind, text.getBytes(UTF_8));
    }

    synchronized void send(char kind, byte[] bytes) throws IOException {
        write(ByteBuffer.allocate(HEADER_BYTES)
                .put((byte) kind)
                .putInt(bytes.length)
                .flip());
        // Java copies all that is left of a buffer for each partial write.
        for (int at = 0; at < bytes.length; at += CHUNK_BYTES) {
            write(ByteBuffer.wrap(bytes, at, Math.min(CHUNK_BYTES, bytes.length - at)));
        }
    }

    /** @throws InterruptedIOException if nothing arrives for this long */
    Frame receive(long seconds) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(read(HEADER_BYTES, seconds));
        char kind = (char) header.get();
        int length = header.getInt();
        if (length < 0 || length > MAX_BYTES) {
            throw new IOException("this is not the daemon's protocol");
        }
        return new Frame(kind, read(length, seconds));
    }

    /** Waits for the other end to hang up, and returns false if it has not after this long. */
    boolean awaitHangUp(long seconds) {
        try {
            read(1, seconds);
            return true;
        } catch (IOException e) {
            return !(e instanceof InterruptedIOException);
        }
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

    private void write(ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            if (channel.write(buffer) == 0) {
                try (Selector writable = Selector.open()) {
                    channel.register(writable, SelectionKey.OP_WRITE);
                    await(writable, SEND_SECONDS);
                }
            }
        }
    }

    private static void await(Selector selector, long seconds) throws IOException {
        try {
            if (selector.select(TimeUnit.SECONDS.toMillis(seconds)) == 0) {
                throw new InterruptedIOException("there was no answer for " + seconds + " seconds");
            }
            selector.selectedKeys().clear();
        } catch (ClosedSelectorException | CancelledKeyException e) {
            throw (IOException) new ClosedChannelException().initCause(e);
        }
    }
}
