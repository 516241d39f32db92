package dev.mdb.cli.daemon;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.IntSupplier;

/** One command in the daemon, with its caller's variables and folder, and with streams that lead back to the caller. */
final class ServedCommand {
    private static final long HEARTBEAT_SECONDS = 2;

    private final DaemonRequest request;
    private final Wire wire;
    private final Context context;

    ServedCommand(DaemonRequest request, Wire wire, Context daemon) {
        this.request = request;
        this.wire = wire;
        Streams streams = new Streams(
                InputStream.nullInputStream(),
                stream(Wire.OUT),
                stream(Wire.ERR),
                request.outIsTerminal(),
                request.errIsTerminal());
        this.context = new Context(streams, request.environment(), daemon.library(), Optional.empty());
    }

    /** Runs the command, and interrupts it if the caller goes away. Returns false if it is not one for the daemon. */
    boolean serve(CommandParser parser, ExecutorService threads) throws IOException {
        Optional<IntSupplier> command = parser.parse(context, request.args());
        if (command.isEmpty()) {
            wire.send(Wire.DECLINED, "");
            return false;
        }
        wire.send(Wire.WORKING, "");
        Future<?> work = threads.submit(() -> {
            wire.send(Wire.EXIT, String.valueOf(command.get().getAsInt()));
            return null;
        });
        try {
            while (!wire.awaitHangUp(HEARTBEAT_SECONDS) && !work.isDone()) {
                wire.send(Wire.WORKING, "");
            }
        } finally {
            work.cancel(true);
        }
        return true;
    }

    /** {@link Streams} writes each result in one call, so no frame of standard output ends inside a character. */
    private OutputStream stream(char kind) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                wire.send(kind, new byte[] {(byte) value});
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                wire.send(kind, Arrays.copyOfRange(bytes, start, start + length));
            }
        };
    }
}
