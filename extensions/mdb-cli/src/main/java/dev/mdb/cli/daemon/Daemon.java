package dev.mdb.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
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
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Owns the socket, and serves each connection on a thread of its own until it is stopped or has been idle too long. */
public final class Daemon implements AutoCloseable {
    private static final int BACKLOG = 128;
    private static final long REQUEST_SECONDS = 10;
    private static final long CHECK_MILLIS = 500;
    private static final Duration LAST_COMMANDS = Duration.ofMinutes(10);

    private final Context context;
    private final String stamp;
    private final CommandParser parser;
    private final DaemonFiles files;
    private final FileChannel lock;
    private final ServerSocketChannel server;
    private final Selector arrivals;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger connections = new AtomicInteger();
    private final long started = System.nanoTime();
    private volatile long lastUsed = started;
    private @Nullable Object socketIdentity;
    private boolean closed;

    private Daemon(Context context, String stamp, CommandParser parser, DaemonFiles files) throws IOException {
        this.context = context;
        this.stamp = stamp;
        this.parser = parser;
        this.files = files;
        this.lock = files.open(files.lock());
        this.server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        this.arrivals = Selector.open();
    }

    /** Starts to listen. Commands will use the library and the launcher's scripts of this context. */
    public static Daemon open(Context context, String stamp, CommandParser parser) {
        DaemonFiles files = DaemonFiles.of(context.environment());
        try {
            Daemon daemon = new Daemon(context, stamp, parser, files);
            try {
                daemon.listen();
                return daemon;
            } catch (IOException | Failure e) {
                daemon.close();
                throw e;
            }
        } catch (IOException e) {
            String problem =
                    Failure.of(files.socket().toString(), "cannot be made", e).getMessage();
            throw new Failure(problem + "; set MDBROWSE_RUNTIME to a writable folder with a short path", e);
        }
    }

    /** Returns when this daemon has given up the socket, and its last commands have ended. */
    public void serve(Duration idleLimit) throws IOException, InterruptedException {
        try {
            while (acceptWaiting() && (connections.get() > 0 || System.nanoTime() - lastUsed < idleLimit.toNanos())) {
                arrivals.select(CHECK_MILLIS);
                arrivals.selectedKeys().clear();
            }
        } finally {
            close();
            arrivals.close();
        }
        long deadline = System.nanoTime() + LAST_COMMANDS.toNanos();
        while (connections.get() > 0 && System.nanoTime() - deadline < 0) {
            TimeUnit.MILLISECONDS.sleep(10);
        }
        threads.shutdownNow();
    }

    /** Gives up the socket and the lock, so that another daemon can start. Commands under way go on. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (lock;
                server) {
            if (ownsSocket()) {
                Files.delete(files.socket());
            }
        } catch (IOException e) {
            context.streams().note(Failure.describe(Failure.of(files.socket().toString(), "cannot be removed", e)));
        }
        arrivals.wakeup();
    }

    private synchronized void listen() throws IOException {
        if (lock.tryLock() == null) {
            throw new Failure("a daemon is running already; end it with 'mdb daemon stop'");
        }
        lock.truncate(0).write(ByteBuffer.wrap((ProcessHandle.current().pid() + "\n").getBytes(UTF_8)));
        // Since the lock was free, any socket here is a dead daemon's.
        Files.deleteIfExists(files.socket());
        server.bind(UnixDomainSocketAddress.of(files.socket()), BACKLOG);
        socketIdentity = identifySocket();
        Files.setPosixFilePermissions(files.socket(), PosixFilePermissions.fromString("rw-------"));
        server.configureBlocking(false).register(arrivals, SelectionKey.OP_ACCEPT);
    }

    /** Returns false if nobody can reach this daemon any more. */
    private synchronized boolean acceptWaiting() throws IOException {
        if (closed || !ownsSocket()) {
            return false;
        }
        for (SocketChannel next = server.accept(); next != null; next = server.accept()) {
            SocketChannel channel = next;
            connections.incrementAndGet();
            threads.execute(() -> answer(channel));
        }
        return true;
    }

    private synchronized boolean ownsSocket() {
        try {
            return socketIdentity != null && Objects.equals(socketIdentity, identifySocket());
        } catch (IOException removed) {
            return false;
        }
    }

    private Object identifySocket() throws IOException {
        return Files.readAttributes(files.socket(), BasicFileAttributes.class).fileKey();
    }

    private void answer(SocketChannel channel) {
        try (Wire wire = Wire.over(channel)) {
            Wire.Frame question = wire.receive(REQUEST_SECONDS);
            if (question.kind == Wire.STOP) {
                close();
            }
            if (question.kind == Wire.STOP || question.kind == Wire.STATUS) {
                long age = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started);
                wire.send(Wire.STATUS, ProcessHandle.current().pid() + " " + age);
            } else if (question.kind != Wire.RUN || !DaemonRequest.hasStamp(question.text(), stamp)) {
                wire.send(Wire.MISMATCH, "");
            } else if (new ServedCommand(DaemonRequest.parse(question.text()), wire, context).serve(parser, threads)) {
                lastUsed = System.nanoTime();
            }
        } catch (IOException callerLeft) {
            // Nobody is waiting for an answer.
        } finally {
            connections.decrementAndGet();
        }
    }
}
