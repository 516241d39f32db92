package dev.mdb.cli.run;

import dev.mdb.MdbException;
import dev.mdb.cli.socket.Connection;
import dev.mdb.cli.socket.Listener;
import dev.mdb.cli.socket.SocketFiles;
import dev.mdb.engine.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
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

    private Host(String name) {
        this.browser = new Browser(name);
    }

    /** Takes the folder for the socket, and the name. */
    public static void main(String[] args) throws IOException {
        Optional<Listener> listener = Listener.open(new SocketFiles(Path.of(args[0]), args[1]));
        if (listener.isPresent()) {
            Host host = new Host(args[1]);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> host.end(listener.get())));
            listener.get().serve(IDLE, Host::background, host::answer);
            Runtime.getRuntime().exit(0);
        }
    }

    // The browser goes first, since the next process of this name may need its profile.
    private void end(Listener listener) {
        try (listener) {
            browser.close();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The socket could not be removed", e);
        }
    }

    private boolean answer(Connection caller) throws IOException, InterruptedException {
        Wire wire = new Wire(caller);
        String request = wire.read();
        if (request.equals(Wire.STOP)) {
            Runtime.getRuntime().exit(0);
        }
        if (!request.equals(Wire.RUN)) {
            wire.write(Wire.NOTE, "another version of mdb started this session; end it with --stop", Wire.EXIT, "1");
            return false;
        }
        int status = run(Job.read(wire), wire);
        try {
            wire.write(Wire.EXIT, Integer.toString(status));
        } catch (IOException callerGone) {
            // The script has used the browser all the same.
        }
        return true;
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
