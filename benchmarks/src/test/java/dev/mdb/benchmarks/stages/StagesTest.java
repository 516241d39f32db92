package dev.mdb.benchmarks.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.RunnerException;

class StagesTest {
    @Test
    void everyStageRunsOnEveryPage(@TempDir Path folder) throws IOException, RunnerException {
        // Builds may run side by side, and nothing here is timed.
        System.setProperty("jmh.ignoreLock", "true");

        List<Stages.Cost> costs = Stages.measure(folder, ".*", List.of(SamplePage.values()), List.of(1), true);

        assertThat(costs).hasSize(7 * SamplePage.values().length).allMatch(cost -> cost.bytes() > 0);
        assertThat(Stages.report(costs, folder)).contains("| emit | TABLES | 1 |", "faster than html2md");
    }
}
