package dev.mdb.cli.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ListenerTest {
    private static final int MAX_BYTES = 4 << 20;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private SocketFiles files;
    private Listener listener;
    private Future<?> serving;

    @BeforeEach
    void listen(@TempDir Path folder) throws IOException {
        files = new SocketFiles(folder, "echo");
        listener = Listener.open(files).orElseThrow();
    }

    @AfterEach
    void stop() throws Exception {
        listener.close();
        serving.get();
        threads.shutdownNow();
    }

    @Test
    void aBlockIsItsLengthAndItsBytesAsInEveryRelease() throws IOException {
        serving = echo(Duration.ofHours(1));
        try (Connection caller = connect()) {
            byte[] block = {0, 0, 0, 2, 'h', 'i'};
            for (byte one : block) {
                caller.writeByte(one, Connection.NO_LIMIT);
            }
            ByteBuffer answer = ByteBuffer.allocate(block.length);
            while (answer.hasRemaining()) {
                answer.put(caller.readByte(Connection.NO_LIMIT));
            }
            assertThat(answer.array()).isEqualTo(block);
        }
    }

    @Test
    void aBlockMayBeLargerThanTheSocketsBufferButNotThanTheLimit() throws IOException {
        serving = echo(Duration.ofHours(1));
        byte[] large = new byte[MAX_BYTES];
        new Random(1).nextBytes(large);
        try (Connection caller = connect()) {
            caller.writeBlock(large, Connection.NO_LIMIT);
            assertThat(caller.readBlock(MAX_BYTES, Connection.NO_LIMIT)).isEqualTo(large);
            assertThatThrownBy(() -> caller.readByte(Connection.NO_LIMIT)).isInstanceOf(EOFException.class);
        }
        try (Connection caller = connect()) {
            caller.writeBlock(new byte[3], Connection.NO_LIMIT);
            assertThatThrownBy(() -> caller.readBlock(2, Connection.NO_LIMIT)).hasMessageContaining("protocol");
        }
    }

    @Test
    void itIsNotIdleWhileACallerIsConnected() throws Exception {
        try (Connection caller = connect()) {
            serving = echo(Duration.ofMillis(1));
            assertThatThrownBy(() -> caller.readByte(1)).isInstanceOf(InterruptedIOException.class);
            assertThat(serving).isNotDone();
        }
        serving.get();
        listener.close();
        assertThat(files.socket()).doesNotExist();
        assertThat(Connection.to(files.socket())).isEmpty();
    }

    @Test
    void itEndsWhenItsSocketIsReplacedAndLeavesTheNewOne() throws Exception {
        serving = echo(Duration.ofHours(1));
        Files.delete(files.socket());
        Files.createFile(files.socket());
        serving.get();
        listener.close();
        assertThat(files.socket()).exists();
    }

    private Connection connect() {
        return Connection.to(files.socket()).orElseThrow();
    }

    private Future<?> echo(Duration idleLimit) {
        return threads.submit(() -> {
            listener.serve(idleLimit, threads, caller -> {
                caller.writeBlock(caller.readBlock(MAX_BYTES, Connection.NO_LIMIT), Connection.NO_LIMIT);
                return true;
            });
            return null;
        });
    }
}
