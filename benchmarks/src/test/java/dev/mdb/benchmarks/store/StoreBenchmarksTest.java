package dev.mdb.benchmarks.store;

import static dev.mdb.store.ScanResult.Status.CHANGED;
import static dev.mdb.store.ScanResult.Status.OK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.store.ScanResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A brief run of each benchmark. */
class StoreBenchmarksTest {
    @Test
    void killsOfTwoWritersLoseNothing() throws Exception {
        Kills.Result result = Kills.run(4);
        assertThat(result.faults()).isEmpty();
        assertThat(result.saves()).isGreaterThanOrEqualTo(4);
        assertThat(result.commits()).isGreaterThanOrEqualTo(4);
    }

    @Test
    void onlyThePriceFiresInARealBrowser() throws IOException {
        List<ScanResult> results = RotatingTokens.run(2);
        assertThat(results).extracting(ScanResult::status).containsExactly(OK, OK, CHANGED, OK);
        assertThat(results.get(2).diffSample()).containsExactly("-| Large | $20 |", "+| Large | $18 |");
    }

    @Test
    void theTimedSearchesFindPages() throws IOException {
        List<SearchScaling.Row> rows = SearchScaling.run(20, 3);
        assertThat(rows.get(0).smallHits()).isEqualTo(10);
        assertThat(rows.get(rows.size() - 1).largeHits()).isZero();
    }

    @Test
    void anArchivedSiteIsSearched(@TempDir Path site) throws IOException {
        Files.writeString(site.resolve("a.html"), "<h1>Tools</h1><p>Use <code>functools.lru_cache</code> to remember.");
        Files.writeString(site.resolve("b.html"), "<h1>Caches</h1><p>A cache may evict by LRU.");
        assertThat(SiteSearch.run(site, List.of("lru_cache")).get("lru_cache"))
                .singleElement()
                .matches(hit -> hit.entry().source().endsWith("/a.html"));
    }
}
