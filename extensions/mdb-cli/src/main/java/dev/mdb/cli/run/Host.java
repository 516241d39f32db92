package dev.mdb.cli.run;

import dev.mdb.MdbException;
import dev.mdb.engine.Environment;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;

/** The background process of one name. It runs one script at a time, and ends when told to or after a day unused. */
public final class Host {
    private static final System.Logger LOG = System.getLogger(Host.class.getName());
    private static final Duration IDLE = Duration.ofHours(24);
    // For a script whose caller has gone to take the hint.
    private static final Duration GRACE = Duration.ofSeconds(10);

    private final Browser browser;
    private final ReentrantLock turn = new ReentrantLock(true);
    private volatile long usedAt = System.nanoTime();

    private Host(String name) {
        this.browser = new Browser(name);
    }

    /** Takes the folder for the socket, and the name. */
    public static void main(String[] args) throws IOException {
        Path socket = Path.of(args[0], args[1] + ".sock");
        try (FileChannel lock = FileChannel.open(
                        Path.of(args[0], args[1] + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            if (lock.tryLock() == null) {
                return;
            }
            Files.deleteIfExists(socket);
            server.bind(UnixDomainSocketAddress.of(socket));
            Host host = new Host(args[1]);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> host.end(socket, lock)));
            background(() -> host.endWhenUnused(socket));
            while (server.isOpen()) {
                Wire wire = new Wire(server.accept());
                background(() -> host.serve(wire));
            }
        }
    }

    private void end(Path socket, FileChannel lock) {
        try (lock) {
            browser.close();
            Files.deleteIfExists(socket);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The socket could not be removed", e);
        }
    }

    // Without its socket, nobody could ever stop it.
    private void endWhenUnused(Path socket) {
        try {
            while (Files.exists(socket) && (turn.isLocked() || System.nanoTime() - usedAt < IDLE.toNanos())) {
                Thread.sleep(5_000);
            }
            Runtime.getRuntime().exit(0);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(Wire wire) {
        try (wire) {
            switch (wire.read()) {
                case Wire.STOP -> Runtime.getRuntime().exit(0);
                case Wire.RUN -> wire.write(Wire.EXIT, Integer.toString(run(Job.read(wire), wire)));
                default ->
                    wire.write(
                            Wire.NOTE,
                            "another version of mdb started this session; end it with --stop",
                            Wire.EXIT,
                            "1");
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "A caller has gone", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private int run(Job job, Wire wire) throws IOException, InterruptedException {
        CountDownLatch callerGone = new CountDownLatch(1);
        background(() -> {
            try {
                wire.read();
            } catch (IOException hungUp) {
                callerGone.countDown();
            }
        });
        if (!turn.tryLock()) {
            wire.write(Wire.NOTE, "waiting for another script of this name");
            turn.lock();
        }
        try {
            return callerGone.getCount() == 0 ? 1 : runInTurn(job, wire, callerGone);
        } finally {
            usedAt = System.nanoTime();
            turn.unlock();
        }
    }

    private int runInTurn(Job job, Wire wire, CountDownLatch callerGone) throws InterruptedException {
        AtomicInteger status = new AtomicInteger(1);
        Interpreter interpreter = new Interpreter();
        try (Console console = new Console(wire)) {
            Thread script = background(() -> {
                try {
                    Workspace workspace = new Workspace(Environment.of(job.variables(), Path.of(job.folder())));
                    Helpers.begin(browser, workspace, browser.use(job, workspace.environment()));
                    status.set(interpreter.run(workspace.helpers(), job.script(), console::note));
                } catch (RuntimeException | LinkageError e) {
                    console.note(e instanceof MdbException ? String.valueOf(e.getMessage()) : "internal error, " + e);
                }
            });
            while (script.isAlive() && callerGone.getCount() > 0) {
                script.join(50);
            }
            if (script.isAlive()) {
                interpreter.stop();
                script.join(GRACE.toMillis());
            }
        }
        return status.get();
    }

    private static Thread background(Runnable work) {
        Thread thread = new Thread(work, "mdb-run");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
