package dev.mdb.cli.daemon;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.socket.Connection;
import dev.mdb.cli.socket.Listener;
import dev.mdb.cli.socket.SocketFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Runs the commands that callers send, until it is stopped or has been idle too long. */
public final class Daemon implements AutoCloseable {
    private static final long REQUEST_SECONDS = 10;
    private static final Duration LAST_COMMANDS = Duration.ofMinutes(10);

    private final Context context;
    private final String stamp;
    private final CommandParser parser;
    private final Listener listener;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final long started = System.nanoTime();

    private Daemon(Context context, String stamp, CommandParser parser, Listener listener) {
        this.context = context;
        this.stamp = stamp;
        this.parser = parser;
        this.listener = listener;
    }

    /** Starts to listen. Commands will use the library and the launcher's scripts of this context. */
    public static Daemon open(Context context, String stamp, CommandParser parser) {
        SocketFiles files = DaemonClient.files(context.environment());
        try {
            Listener listener = Listener.open(files)
                    .orElseThrow(() -> new Failure("a daemon is running already; end it with 'mdb daemon stop'"));
            return new Daemon(context, stamp, parser, listener);
        } catch (IOException e) {
            String problem =
                    Failure.of(files.socket().toString(), "cannot be made", e).getMessage();
            throw new Failure(problem + "; set MDBROWSE_RUNTIME to a writable folder with a short path", e);
        }
    }

    /** Returns when this daemon has given up the socket, and its last commands have ended. */
    public void serve(Duration idleLimit) throws IOException, InterruptedException {
        try {
            listener.serve(idleLimit, threads, this::answer);
        } finally {
            close();
        }
        listener.awaitAnswers(LAST_COMMANDS);
        threads.shutdownNow();
    }

    /** Lets another daemon start. Commands under way go on. */
    @Override
    public void close() {
        try {
            listener.close();
        } catch (IOException e) {
            String socket = DaemonClient.files(context.environment()).socket().toString();
            context.streams().note(Failure.describe(Failure.of(socket, "cannot be removed", e)));
        }
    }

    private boolean answer(Connection caller) throws IOException {
        Wire wire = Wire.over(caller);
        Wire.Frame question = wire.receive(REQUEST_SECONDS);
        if (question.kind == Wire.STOP) {
            close();
        }
        if (question.kind == Wire.STOP || question.kind == Wire.STATUS) {
            long age = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started);
            wire.send(Wire.STATUS, ProcessHandle.current().pid() + " " + age);
            return false;
        }
        if (question.kind != Wire.RUN || !DaemonRequest.hasStamp(question.text(), stamp)) {
            wire.send(Wire.MISMATCH, "");
            return false;
        }
        return new ServedCommand(DaemonRequest.parse(question.text()), wire, context).serve(parser, threads);
    }
}
