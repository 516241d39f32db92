package dev.mdb.cli.daemon;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Subcommand;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** {@code mdb daemon}. */
@Command(
        name = "daemon",
        customSynopsis = "mdb daemon [start|stop|status|run]",
        description = "Manages the background process that keeps a browser warm.")
public final class DaemonCommand extends Subcommand {
    private static final Duration STOP_WAIT = Duration.ofSeconds(5);

    @Parameters(
            arity = "0..1",
            paramLabel = "ACTION",
            hideParamSyntax = true,
            description = "start, stop, status (default), or run, which stays in the foreground.")
    String action = "status";

    private final CommandParser parser;

    public DaemonCommand(Context context, CommandParser parser) {
        super(context);
        this.parser = parser;
    }

    @Override
    public Integer call() throws InterruptedException {
        DaemonClient client = new DaemonClient(context);
        switch (action) {
            case "status" -> show(client.status());
            case "start" -> start(client);
            case "stop" -> stop(client);
            case "run" -> run();
            default -> throw wrongUsage("'" + action + "' is none of start, stop, status and run");
        }
        return ExitCode.OK;
    }

    private void show(Optional<DaemonClient.Status> status) {
        context.streams()
                .result(status.map(daemon -> "running: process " + daemon.pid() + ", for " + daemon.ageSeconds()
                                + " s, at "
                                + DaemonClient.files(context.environment()).socket() + "\n")
                        .orElse("not running\n"));
    }

    private void start(DaemonClient client) {
        if (DaemonClient.isOff(context.environment())) {
            throw new Failure("MDBROWSE_DAEMON turns the daemon off, so no command would use it; unset that first");
        }
        client.start(launcher());
        show(client.status());
    }

    private void stop(DaemonClient client) throws InterruptedException {
        Optional<DaemonClient.Status> stopped = client.stop();
        if (stopped.isEmpty()) {
            show(stopped);
            return;
        }
        long deadline = System.nanoTime() + STOP_WAIT.toNanos();
        long pid = stopped.get().pid();
        while (isRunning(pid) && System.nanoTime() - deadline < 0) {
            TimeUnit.MILLISECONDS.sleep(10);
        }
        context.streams().result(isRunning(pid) ? "stopping, once its last command has ended\n" : "stopped\n");
    }

    // A process that has ended counts as alive until something reaps it, but it has no command.
    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    private void run() throws InterruptedException {
        Duration idleLimit = idleLimit();
        try (Daemon daemon = Daemon.open(context, launcher().stamp(context.environment()), parser)) {
            Runtime.getRuntime().addShutdownHook(new Thread(daemon::close));
            daemon.serve(idleLimit);
        } catch (IOException e) {
            throw Failure.of("the daemon", "cannot accept commands", e);
        }
    }

    private Duration idleLimit() {
        String seconds = context.environment()
                .variable("MDBROWSE_DAEMON_IDLE")
                .orElse("1800")
                .strip();
        if (!seconds.matches("\\d{1,9}(\\.\\d*)?") || Double.parseDouble(seconds) == 0) {
            throw new Failure("MDBROWSE_DAEMON_IDLE: this is no positive number; give seconds, such as 1800");
        }
        return Duration.ofMillis(Math.round(Double.parseDouble(seconds) * 1000));
    }

    private static Launcher launcher() {
        return Launcher.ofThisProcess()
                .orElseThrow(() -> new Failure("the daemon needs the launcher; run this through the script 'mdb'"));
    }
}
