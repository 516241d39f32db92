package dev.mdb.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Scope;
import dev.mdb.web.CrawlEvent.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What release 0.2.0 stored of a crawl. The samples never change; only their port is replaced here. */
class StoredCrawlsTest extends WebTest {
    private static final Path SAMPLES = Path.of("src/test/resources");
    private static final String MONDAY = "Mon, 02 Mar 2026 10:00:00 GMT";

    private final Web plain = open(browsing().backend("html"));

    @Test
    void aFolderResumesAndRefreshes() throws IOException {
        for (String file : files(SAMPLES.resolve("crawl-0.2.0"))) {
            Files.writeString(folder.resolve(file), sample("crawl-0.2.0/" + file));
        }
        String home = serveSite();
        CrawlOptions.Builder options = CrawlOptions.builder()
                .delay(Duration.ZERO)
                .keepUnindexed(true)
                .compile(CompileOptions.builder()
                        .scope(Scope.MAIN)
                        .comments(true)
                        .detectWalls(false)
                        .build());

        CrawlState resumed = plain.crawl(home, folder, options.build()).state();
        assertThat(resumed.urls()).containsExactly(home, home + "a.html", home + "b.html", home + "d.html");
        assertThat(server.askedFor("/d.html")).isEmpty();
        sample("crawl-0.2.0/.mdb-crawl")
                .lines()
                .filter(line -> !line.contains("/c.html\tgone") && !line.contains("\tc.md\t"))
                .forEach(line -> assertThat(resumed.toText()).contains(line));

        assertThat(plain.crawl(home, folder, options.refresh(true).build()).urls(Change.SAME))
                .isEqualTo(resumed.urls());
    }

    @Test
    void aStateOpensWholeAndTellsWhatHasChanged() throws IOException {
        String stored = sample("crawl-state-0.2.0.txt");
        CrawlState state = CrawlState.fromText(stored);
        assertThat(state.toText()).containsSubsequence(stored.lines().toList());
        String home = serveSite();
        List<Document> handed = new ArrayList<>();

        CrawlReport report = plain.crawl(
                home, state, CrawlOptions.builder().delay(Duration.ZERO).build(), handed::add);

        assertThat(report.urls(Change.SAME)).contains(home, home + "a.html", home + "b.html");
        assertThat(report.urls(Change.GONE)).containsExactly(home + "c.html");
        assertThat(handed).isEmpty();
    }

    private String sample(String name) throws IOException {
        return Files.readString(SAMPLES.resolve(name)).replace(":18765", ":" + server.port());
    }

    /** Serves the samples' site, less {@code c.html}. Two pages count as the same only if their validators are sent. */
    private String serveSite() {
        String start = "<!doctype html><title>Tides</title>";
        validated("/a.html", "If-None-Match", "\"1\"");
        validated("/b.html", "If-Modified-Since", MONDAY);
        server.file("/d.html", "text/html", start + "<meta name=robots content=noindex><h1>Tides</h1><p>Page d.");
        return server.file(
                "/",
                "text/html",
                start + "<h1>Tides</h1><p>Home.</p>"
                        + "<a href=a.html></a><a href=b.html></a><a href=c.html></a><a href=d.html></a>");
    }

    private void validated(String path, String condition, String value) {
        server.on(path, exchange -> {
            if (value.equals(exchange.getRequestHeaders().getFirst(condition))) {
                exchange.sendResponseHeaders(304, -1);
                exchange.close();
            } else {
                Server.send(exchange, 200, "<p>Other words.".getBytes(UTF_8), "Content-Type", "text/html");
            }
        });
    }
}
