package dev.mdb.cli.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The one owner of a socket, which serves each connection on a thread of its own. Thread-safe. */
public final class Listener implements Closeable {
    private static final int BACKLOG = 128;
    private static final long CHECK_MILLIS = 500;

    /** Answers one caller. The connection is closed afterwards. */
    @FunctionalInterface
    public interface Handler {
        /** Returns whether this was real work, which starts the idle time anew. */
        boolean answer(Connection caller) throws IOException, InterruptedException;
    }

    private final SocketFiles files;
    private final FileChannel lock;
    private final ServerSocketChannel server;
    private final AtomicInteger connections = new AtomicInteger();
    private volatile long lastUsed = System.nanoTime();
    private @Nullable Object socketIdentity;
    private @Nullable Selector arrivals;

    private Listener(SocketFiles files) throws IOException {
        this.files = files;
        this.lock = files.open(files.lock());
        this.server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    }

    /** Takes the lock and makes the socket, or returns nothing if another process has the lock. */
    public static Optional<Listener> open(SocketFiles files) throws IOException {
        Listener listener = new Listener(files);
        boolean bound = false;
        try {
            bound = listener.bind();
            return bound ? Optional.of(listener) : Optional.empty();
        } finally {
            if (!bound) {
                listener.close();
            }
        }
    }

    /** Returns once this is closed, has been idle too long, or has lost its socket, without which nobody can stop it. */
    public void serve(Duration idleLimit, Executor threads, Handler handler) throws IOException {
        try (Selector selector = Selector.open()) {
            watch(selector);
            while (acceptWaiting(threads, handler)
                    && (connections.get() > 0 || System.nanoTime() - lastUsed < idleLimit.toNanos())) {
                selector.select(CHECK_MILLIS);
                selector.selectedKeys().clear();
            }
        }
    }

    /** Waits, for at most this long, until every caller has been answered. */
    public void awaitAnswers(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (connections.get() > 0 && System.nanoTime() - deadline < 0) {
            TimeUnit.MILLISECONDS.sleep(10);
        }
    }

    /** Gives up the socket and the lock, so that another process can take them. Answers under way go on. */
    @Override
    public synchronized void close() throws IOException {
        try (lock;
                server) {
            if (ownsSocket()) {
                Files.delete(files.socket());
            }
        } finally {
            if (arrivals != null) {
                arrivals.wakeup();
            }
        }
    }

    private synchronized boolean bind() throws IOException {
        if (lock.tryLock() == null) {
            return false;
        }
        lock.truncate(0).write(ByteBuffer.wrap((ProcessHandle.current().pid() + "\n").getBytes(UTF_8)));
        // Since the lock was free, any socket here is a dead process's.
        Files.deleteIfExists(files.socket());
        server.bind(UnixDomainSocketAddress.of(files.socket()), BACKLOG);
        socketIdentity = identifySocket();
        files.setMode(files.socket(), "rw-------");
        return true;
    }

    private synchronized void watch(Selector selector) throws IOException {
        if (server.isOpen()) {
            arrivals = selector;
            server.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
        }
    }

    /** Returns false if nobody can reach this process any more. */
    private synchronized boolean acceptWaiting(Executor threads, Handler handler) throws IOException {
        if (!ownsSocket()) {
            return false;
        }
        for (SocketChannel next = server.accept(); next != null; next = server.accept()) {
            SocketChannel channel = next;
            connections.incrementAndGet();
            threads.execute(() -> answer(channel, handler));
        }
        return true;
    }

    private void answer(SocketChannel channel, Handler handler) {
        try (channel;
                Connection caller = new Connection(channel)) {
            if (handler.answer(caller)) {
                lastUsed = System.nanoTime();
            }
        } catch (IOException callerLeft) {
            // Nobody is waiting for an answer.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            connections.decrementAndGet();
        }
    }

    private synchronized boolean ownsSocket() {
        try {
            return server.isOpen() && identifySocket().equals(socketIdentity);
        } catch (IOException removed) {
            return false;
        }
    }

    /** Files on Windows have no key, so there any socket at this path counts as the same. */
    private Object identifySocket() throws IOException {
        Object key =
                Files.readAttributes(files.socket(), BasicFileAttributes.class).fileKey();
        return Objects.requireNonNullElse(key, files.socket());
    }
}
