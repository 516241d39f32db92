package dev.mdb.benchmarks.peers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.html.Html;
import java.util.List;
import org.junit.jupiter.api.Test;

class FromStringTest {
    @Test
    void everyEntrantGetsARow() {
        String html = "<h1>Tides</h1><p>High water is at six.";
        assertThat(FromString.run(List.of(new FromString.Sample(html, Html.toBundle(html, "https://example.com/"))), 2))
                .containsSubsequence(
                        "| mdb-html", "1.00×", "| flexmark", "| readability4j", "| jsoup", "| compile", "1 pages");
    }
}
