package dev.mdb.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.socket.Connection;
import dev.mdb.cli.socket.SocketFiles;
import dev.mdb.engine.Environment;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A command's side of the daemon. Handing a command over loads neither the parser nor the library. */
public final class DaemonClient {
    private static final long START_SECONDS = 20;
    private static final long ANSWER_SECONDS = 10;
    private static final long SILENCE_SECONDS = 30;
    private static final long POLL_MILLIS = 10;

    /** A daemon that answered. */
    record Status(long pid, long ageSeconds) {}

    private enum Outcome {
        DONE,
        NO_DAEMON,
        MISMATCH,
        RUN_HERE
    }

    private final Context context;
    private final SocketFiles files;
    private int exitStatus;

    public DaemonClient(Context context) {
        this.context = context;
        this.files = files(context.environment());
    }

    static SocketFiles files(Environment environment) {
        return new SocketFiles(environment.runtimeFolder(), "daemon");
    }

    public static boolean isOff(Environment environment) {
        String value = environment.variable("MDBROWSE_DAEMON").orElse("auto");
        return List.of("off", "never", "0", "false", "no")
                .contains(value.strip().toLowerCase(Locale.ROOT));
    }

    /**
     * Has the daemon run a command, and returns its exit status, or nothing if it has to run in this process.
     *
     * @param worthADaemon asked only if none that fits is running
     */
    public OptionalInt run(Launcher launcher, List<String> args, BooleanSupplier worthADaemon) {
        DaemonRequest request = request(launcher, args);
        Outcome outcome = send(request);
        if ((outcome == Outcome.NO_DAEMON || outcome == Outcome.MISMATCH) && worthADaemon.getAsBoolean()) {
            try {
                start(launcher);
                outcome = send(request);
            } catch (Failure cannotStart) {
                // The command does as well without it, and "mdb daemon start" reports the cause.
                return OptionalInt.empty();
            }
        }
        return outcome == Outcome.DONE ? OptionalInt.of(exitStatus) : OptionalInt.empty();
    }

    /** Sees to it that a daemon which fits this caller is running, in place of any other. */
    void start(Launcher launcher) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(START_SECONDS);
        // Only one command at a time starts a daemon.
        try (FileChannel turn = files.open(files.folder().resolve("daemon-start.lock"))) {
            while (turn.tryLock() == null) {
                if (System.nanoTime() - deadline > 0) {
                    throw late();
                }
                Thread.sleep(POLL_MILLIS);
            }
            // No daemon takes an empty command, so this only asks whether it fits.
            Outcome found = send(request(launcher, List.of()));
            if (found == Outcome.MISMATCH) {
                stop();
            }
            if (found != Outcome.RUN_HERE) {
                awaitSocket(launcher.startDaemon(context.environment(), files), deadline);
            }
        } catch (IOException e) {
            throw Failure.of(files.folder().toString(), "no daemon can be started here", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted while the daemon was starting", e);
        }
    }

    Optional<Status> status() {
        return ask(Wire.STATUS);
    }

    /** Returns the daemon that was told to end. It first finishes the commands that it has taken. */
    Optional<Status> stop() {
        return ask(Wire.STOP);
    }

    private DaemonRequest request(Launcher launcher, List<String> args) {
        Environment environment = context.environment();
        Streams streams = context.streams();
        return new DaemonRequest(
                launcher.stamp(environment), args, environment, streams.outIsTerminal(), streams.errIsTerminal());
    }

    private Optional<Status> ask(char question) {
        try (Wire wire = Wire.connect(files.socket())) {
            wire.send(question, "");
            String[] answer = wire.receive(ANSWER_SECONDS).text().split(" ", -1);
            return Optional.of(new Status(Long.parseLong(answer[0]), Long.parseLong(answer[1])));
        } catch (InterruptedIOException e) {
            throw new Failure(
                    files.socket() + ": the daemon does not answer; end its process, whose id is in " + files.lock());
        } catch (IOException nobodyThere) {
            return Optional.empty();
        }
    }

    private Outcome send(DaemonRequest request) {
        if (!Files.exists(files.socket())) {
            return Outcome.NO_DAEMON;
        }
        try (Wire wire = Wire.connect(files.socket())) {
            wire.send(Wire.RUN, request.bytes());
            return switch (wire.receive(ANSWER_SECONDS).kind) {
                case Wire.WORKING -> relay(wire);
                case Wire.DECLINED -> Outcome.RUN_HERE;
                default -> Outcome.MISMATCH;
            };
        } catch (InterruptedIOException hangs) {
            return Outcome.RUN_HERE;
        } catch (IOException nobodyThere) {
            return Outcome.NO_DAEMON;
        }
    }

    private Outcome relay(Wire wire) {
        Streams streams = context.streams();
        boolean printed = false;
        try {
            while (true) {
                Wire.Frame frame = wire.receive(SILENCE_SECONDS);
                switch (frame.kind) {
                    case Wire.OUT -> {
                        printed = true;
                        streams.result(frame.text());
                    }
                    case Wire.ERR -> streams.relayError(frame.bytes);
                    case Wire.EXIT -> {
                        exitStatus = Integer.parseInt(frame.text());
                        return Outcome.DONE;
                    }
                    default -> {}
                }
            }
        } catch (IOException e) {
            if (printed) {
                throw new Failure("the daemon ended while it was printing; run the command again", e);
            }
            return Outcome.RUN_HERE;
        }
    }

    private void awaitSocket(Process daemon, long deadline) throws IOException, InterruptedException {
        Optional<Connection> connection = Connection.whenReady(files.socket(), daemon::isAlive, deadline);
        if (connection.isPresent()) {
            Wire.over(connection.get()).close();
        } else if (daemon.isAlive()) {
            throw late();
        } else {
            String log = new String(Files.readAllBytes(files.log()), UTF_8).strip();
            throw new Failure("the daemon did not start: " + log.replaceFirst("(?s)^(.*\n)?mdb: ", ""));
        }
    }

    private Failure late() {
        return new Failure("the daemon did not start within " + START_SECONDS + " seconds; see " + files.log());
    }
}
