package dev.mdb.store;

import static dev.mdb.store.Site.git;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.store.ScanResult.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample stores must open in every later release: add to them, and never rewrite them. */
class SamplesTest {
    @TempDir
    Path root;

    @Test
    void theSampleArchiveOpens() throws IOException {
        try (Archive archive = Archive.at(Site.sample("archive", root))) {
            assertThat(archive.recent(10))
                    .extracting(entry -> entry.title() + " by " + entry.extractor())
                    .containsExactly("Kettle by mdb/0.1.0", "\u6f6e\u6c50 \"Tides\" by mdb/2.1.0");
            SearchHit hit = archive.search("\"spring tide\" \u6e80\u6f6e", 10).get(0);
            assertThat(hit.entry().source()).isEqualTo("https://harbour.example/tides");
            assertThat(hit.entry().retrieved()).isEqualTo("2026-03-01T09:30:00+01:00");
            assertThat(archive.search("whistles", 10)).hasSize(1);
        }
    }

    @Test
    void theSampleWatchStoreOpens() throws Exception {
        Path store = Site.sample("watch", root.resolve("watch"));
        Watches watches =
                Site.watches(store, (target, options) -> Site.shop("Price: $15").build());
        assertThat(watches.list())
                .extracting(Watch::name)
                .containsExactly("harbour-example-tides", "kettle", "never committed");
        Watch kettle = watches.list().get(1);
        assertThat(kettle.ignore()).containsExactly("\\d+ minutes ago");
        assertThat(kettle.options().timeout()).isEqualTo(Duration.ofSeconds(45));
        assertThat(watches.list().get(0).options().privateMode()).isTrue();
        assertThat(watches.list().get(0).lastChanged()).isPresent();
        assertThat(watches.log("harbour-example-tides")).hasSize(2);
        assertThat(watches.diff("harbour-example-tides")).contains("+High water is at 07:05");
        assertThat(watches.changesSince(Instant.EPOCH))
                .flatExtracting(Change::lines)
                .contains("+High water is at 07:05, says the table.", "+Price: $18");

        List<String> fromMdbrowse = List.of("harbour-example-tides", "never committed");
        assertThat(watches.scan(fromMdbrowse))
                .allMatch(result -> result.status() == Status.OK
                        && result.baseline().orElseThrow().contains("mdb/2.1.0"));
        assertThat(watches.scan(fromMdbrowse))
                .allMatch(result ->
                        result.status() == Status.OK && result.baseline().isEmpty());
        assertThat(watches.scan(List.of("kettle")).get(0).error()).isEmpty();
        assertThat(watches.snapshot("kettle")).content().contains("$15");
        assertThat(git(store, "log", "-p", "never committed.md")).contains("+The ferry is late.");
        assertThat(git(store, "status", "--porcelain")).isEqualTo("?? watches.json\n");
        git(store, "fsck", "--strict");
    }

    @Test
    void theSecondReleasesArchiveOpens() throws IOException {
        try (Archive archive = Archive.at(Site.sample("archive-0.2.0", root))) {
            ArchiveEntry entry = archive.find("http://127.0.0.1:18765/notes").orElseThrow();
            assertThat(List.of(entry.title(), entry.retrieved(), entry.shape(), entry.hash(), entry.extractor()))
                    .containsExactly(
                            "Slack water", "2026-12-31T12:25:07+00:00", "article", "0eca3a7844c04ed7", "mdb/0.2.0");
            assertThat(archive.read(entry)).isEqualTo(Files.readString(entry.path()));
            assertThat(archive.search("\"stream atlas\" neaps", 10))
                    .extracting(hit -> hit.entry().name())
                    .containsExactly(entry.name());
        }
    }

    @Test
    void theSecondReleasesWatchStoreOpens() throws Exception {
        Path store = Site.sample("watch-0.2.0", root.resolve("watch"));
        Watches watches =
                Site.watches(store, (target, options) -> Site.shop("Price: $15").build());
        assertThat(watches.list()).singleElement().satisfies(kettle -> {
            assertThat(kettle.url()).isEqualTo("http://127.0.0.1:18765/kettle");
            assertThat(kettle.detectWalls()).isFalse();
            assertThat(kettle.ignore()).containsExactly("\\d+ minutes ago");
            assertThat(kettle.lastChanged()).isPresent();
        });
        assertThat(watches.log("kettle")).hasSize(2);
        assertThat(watches.diff("kettle")).contains("-Price: $20", "+Price: $18");

        assertThat(watches.scan(List.of("kettle")).get(0).error()).isEmpty();
        assertThat(watches.snapshot("kettle")).content().contains("$15");
        assertThat(watches.list().get(0).detectWalls()).isFalse();
        git(store, "fsck", "--strict");
    }

    @Test
    void theTextHashIsTheOneInMdbrowsesEntry() throws IOException {
        Path store = Site.sample("watch", root);
        String body = StoredPage.parse(Files.readString(store.resolve("harbour-example-tides.md")))
                .body();
        assertThat(store.resolve("watches.json")).content().contains(PageText.mdbrowseHash(body));
    }

    @Test
    void theManualsJavaCompiles() throws IOException {
        Matcher snippet = Pattern.compile("(?s)```java\n(.*?;)\n\n(.*?)```")
                .matcher(Files.readString(Path.of("../../docs/store.md")));
        assertThat(snippet.find()).isTrue();
        Path file = Files.writeString(
                root.resolve("Snippet.java"),
                snippet.group(1) + "class Snippet { void run() {" + snippet.group(2) + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, "-proc:none", file.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }
}
