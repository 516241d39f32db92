package dev.mdb.benchmarks.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class KeyLatencyTest {
    @Test
    void aShortRunGetsAFrameForEveryKey() throws InterruptedException {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        KeyLatency.run(1, new PrintStream(report, true, UTF_8));
        assertThat(report.toString(UTF_8))
                .containsPattern("\\| 20,0\\d\\d \\| 32 \\|")
                .containsPattern("\\| 2\\d\\d \\| 32 \\|");
    }
}
