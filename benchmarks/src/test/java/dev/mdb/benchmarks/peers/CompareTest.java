package dev.mdb.benchmarks.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Mdb;
import dev.mdb.benchmarks.corpus.Truth;
import dev.mdb.benchmarks.stages.SamplePage;
import dev.mdb.compiler.internal.model.ContentModel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareTest {
    @Test
    void everyConverterIsScoredOnWhatItKeeps(@TempDir Path folder) throws IOException {
        List<Specimen> pages = new ArrayList<>();
        try (Mdb mdb = Mdb.create()) {
            for (SamplePage page : List.of(SamplePage.TABLES, SamplePage.CODE)) {
                Truth truth = new Truth(
                        page.name(),
                        "https://example.com/",
                        "article",
                        Jsoup.parse(page.content(1)).text());
                pages.add(new Specimen(
                        truth,
                        page.html(1),
                        page.capture(mdb, 1).toJson().getBytes(StandardCharsets.UTF_8),
                        ContentModel.packed()));
            }
        }

        String table = Compare.run(pages, folder.resolve("chart.svg"));

        assertThat(table)
                .containsPattern("\\| mdb \\| [\\d,]+ \\| 1.000 (\\| 100% ){4}.*\\| 2 of 2 \\| 0 \\|")
                .containsPattern("\\| Chromium innerText \\| [\\d,]+ \\| 0.9\\d+ \\| 100% (\\| 0% ){3}");
        assertThat(folder.resolve("chart.svg")).content().contains(">mdb<", ">readability4j + flexmark<");
    }
}
