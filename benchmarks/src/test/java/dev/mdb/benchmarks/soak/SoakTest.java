package dev.mdb.benchmarks.soak;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class SoakTest {
    @Test
    void aShortRunSurvivesItsKills() throws Exception {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        boolean sound = new Soak(12, new PrintStream(report, true, UTF_8)).run();
        assertThat(report.toString(UTF_8))
                .contains(
                        "| static | whole | 5 |",
                        "| acted on | whole | 2 |",
                        ", cancelled |",
                        ", hurried |",
                        "Browsers killed: 2. Calls lost: 0.");
        assertThat(sound).isTrue();
    }
}
