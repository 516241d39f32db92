package dev.mdb.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.Document;
import dev.mdb.MdbException.Kind;
import dev.mdb.web.CrawlEvent.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Crawls that run again, crawls with no files, and pages that ask to be left out. */
class RefreshTest extends WebTest {
    private static final String MONDAY = "Mon, 02 Mar 2026 10:00:00 GMT";

    private final Web plain = open(browsing().backend("html"));
    private final List<Document> handed = new ArrayList<>();

    private static CrawlOptions.Builder options() {
        return CrawlOptions.builder().delay(Duration.ZERO);
    }

    private static String html(String head, String words, String... links) {
        return "<!doctype html><title>Tides</title>" + head + "<h1>Tides</h1><p>" + words + "</p>"
                + Stream.of(links).map(link -> "<a href='" + link + "'></a>").collect(Collectors.joining());
    }

    private String page(String path, String head, String words, String... links) {
        return server.file(path, "text/html", html(head, words, links));
    }

    private CrawlReport again(CrawlState state) {
        handed.clear();
        return plain.crawl(
                server.url("/"), CrawlState.fromText(state.toText()), options().build(), handed::add);
    }

    private void validated(String path, String header, String value, String condition) {
        server.on(path, exchange -> {
            if (value.equals(exchange.getRequestHeaders().getFirst(condition))) {
                exchange.sendResponseHeaders(304, -1);
                exchange.close();
            } else {
                Server.send(
                        exchange,
                        200,
                        html("", "Steady words.", path + "/child").getBytes(UTF_8),
                        "Content-Type",
                        "text/html",
                        header,
                        value);
            }
        });
    }

    @Test
    void aRefreshHandsOnOnlyWhatHasChanged() {
        page("/", "", "Home.", "/tag", "/date", "/edited", "/removed", "/unlinked");
        validated("/tag", "ETag", "\"1\"", "If-None-Match");
        validated("/date", "Last-Modified", MONDAY, "If-Modified-Since");
        Stream.of("/edited", "/removed", "/unlinked", "/tag/child").forEach(path -> page(path, "", "First words."));
        CrawlState first = again(CrawlState.none()).state();
        assertThat(handed).hasSize(7);

        page("/", "", "Home.", "/tag", "/date", "/edited", "/date/child");
        page("/edited", "", "Second words.");
        page("/date/child", "", "New words.");
        server.answer("/removed", 404, "");
        CrawlReport report = again(first);

        assertThat(handed).extracting(Document::url).containsExactly(server.url("/edited"), server.url("/date/child"));
        assertThat(report.urls(Change.CHANGED)).containsExactly(server.url("/edited"));
        assertThat(report.urls(Change.NEW)).containsExactly(server.url("/date/child"));
        assertThat(report.urls(Change.GONE)).containsExactly(server.url("/removed"));
        assertThat(report.urls(Change.SAME)).hasSize(5).contains(server.url("/tag/child"), server.url("/unlinked"));
        assertThat(server.askedFor("/tag").get(1).headers().getFirst("If-None-Match"))
                .isEqualTo("\"1\"");
        assertThat(server.askedFor("/date").get(1).headers().getFirst("If-Modified-Since"))
                .isEqualTo(MONDAY);
        assertThat(again(report.state()).urls(Change.SAME)).hasSize(7);
        assertThat(handed).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 503, 403, 302})
    void anOutageIsNeverGone(int status) {
        page("/", "", "Home.", "/a");
        page("/a", "", "A.", "/b");
        page("/b", "", "B.");
        CrawlState first = again(CrawlState.none()).state();

        server.answer("/a", status, "", "Location", "/sorry", "Retry-After", "0");
        CrawlReport report = again(first);

        assertThat(report.urls(Change.GONE)).isEmpty();
        assertThat(report.state().toText()).isEqualTo(first.toText());
        assertThat(report.events()).extracting(CrawlEvent::outcome).containsOnlyOnce(CrawlEvent.Outcome.FAILED);
        server.answer("/", status, "", "Location", "/sorry", "Retry-After", "0");
        failure(Kind.NETWORK, () -> again(first));
    }

    @Test
    void aSiteThatHasLostItsFirstPageLosesNoFiles() throws IOException {
        String home = page("/", "", "Home.", page("/a", "", "A."));
        plain.crawl(home, folder, options().build());
        Stream.of("/", "/a").forEach(path -> server.answer(path, 404, ""));

        failure(
                Kind.BAD_TARGET,
                () -> plain.crawl(home, folder, options().refresh(true).build()));

        assertThat(files(folder)).contains("index.md", "a.md");
    }

    @Test
    void aCallbackHoldsTheCrawlBackAndItsFailureEndsIt() {
        String home = page(
                "/",
                "",
                "Home.",
                IntStream.range(0, 30)
                        .mapToObj(n -> page("/p" + n, "", "Page " + n))
                        .toArray(String[]::new));
        Thread caller = Thread.currentThread();

        assertThatThrownBy(() -> plain.crawl(home, options().jobs(1).build(), page -> {
                    handed.add(page);
                    assertThat(Thread.currentThread()).isSameAs(caller);
                    assertThat(server.asked)
                            .filteredOn(asked -> asked.target().startsWith("/p"))
                            .hasSizeLessThan(handed.size() + 4);
                    if (handed.size() == 10) {
                        throw new IllegalStateException("the index is full");
                    }
                }))
                .hasMessage("the index is full");
    }

    @Test
    void aStateThatIsCutShortOrAnothersIsRefused() {
        page("/", "", "Home.");
        CrawlState state = again(CrawlState.none()).state();

        failure(Kind.BAD_SETTING, () -> CrawlState.fromText(state.toText().replace("\nend\n", "\n")));
        failure(
                Kind.BAD_SETTING,
                () -> plain.crawl(server.url("/other"), state, options().build(), handed::add));
    }

    @Test
    void noindexAndCanonicalPagesAreSkippedUnlessTheirTextWouldBeLost() {
        String home = page("/", "", "Home.", "/hidden", "/header", "/google", "/print", "/stray", "/x", "/y");
        page("/hidden", "<meta name=robots content='NOINDEX, follow'>", "Hidden.", page("/behind", "", "Behind."));
        server.answer("/header", 200, html("", "Header."), "Content-Type", "text/html", "X-Robots-Tag", "noindex");
        server.answer(
                "/google",
                200,
                html("", "Google."),
                "Content-Type",
                "text/html",
                "X-Robots-Tag",
                "googlebot: nofollow, noindex");
        page("/print", "<link rel=canonical href=/story>", "Story.");
        page("/story", "", "Story.");
        page("/stray", "<link rel=canonical href=/nowhere>", "Stray.");
        page("/x", "<link rel=canonical href=/y>", "Ring.");
        page("/y", "<link rel=canonical href=/x>", "Ring.");

        CrawlReport report = again(CrawlState.none());

        assertThat(handed)
                .extracting(Document::url)
                .containsExactlyInAnyOrderElementsOf(Stream.of("/", "/google", "/behind", "/story", "/stray", "/x")
                        .map(server::url)
                        .toList());
        assertThat(report.events())
                .filteredOn(CrawlEvent::isUnindexed)
                .extracting(CrawlEvent::url)
                .containsExactlyElementsOf(Stream.of("/hidden", "/header", "/print", "/y")
                        .map(server::url)
                        .toList());
        assertThat(plain.crawl(home, options().keepUnindexed(true).build(), page -> {})
                        .pages())
                .isEqualTo(9);
        assertThat(plain.crawl(home, folder, options().build()).pages()).isEqualTo(9);
        page("/", "<meta name=robots content=noindex>", "Staging.", "/hidden");
        assertThat(again(CrawlState.none()).pages()).isEqualTo(3);
    }

    @Test
    void theHeadersOfAShellSayNothingOfItsText() {
        server.answer(
                "/",
                200,
                "<h1>App</h1><script src=/app.js></script>",
                "Content-Type",
                "text/html",
                "ETag",
                "\"shell\"");
        server.file("/app.js", "text/javascript", "document.write('<p>" + PROSE + "')");

        CrawlReport report = withBrowser().crawl(server.url("/"), options().build(), handed::add);

        assertThat(handed.get(0).body()).contains(PROSE.strip());
        assertThat(report.state().toText()).doesNotContain("shell");
    }

    @Test
    void aPageKeepsTheKeyThatTheFirstReleaseGaveIt() {
        CrawlReport report = plain.crawl(
                page("/", "", "Home.") + "?utm_source=a&fbclid=b&ref_src=c",
                options().build(),
                handed::add);

        assertThat(report.state().toText()).contains("\n127.0.0.1:" + server.port() + "/?ref_src=c\t");
    }

    /** Release 0.1.0 wrote the sample from these pages. Only its port is changed here. */
    @Test
    void aFolderOfTheFirstReleaseResumesAndRefreshes() throws IOException {
        Path sample = Path.of("src/test/resources/crawl-0.1.0");
        for (String file : files(sample)) {
            Files.writeString(
                    folder.resolve(file),
                    Files.readString(sample.resolve(file)).replace(":18765", ":" + server.port()));
        }
        String home = page("/", "", "Home.", "a.html", "b.html", "c.html");
        page("/a.html", "", "Page a.");
        page("/b.html", "", "Page b, edited.");
        String untouched = Files.readString(folder.resolve("a.md"));

        assertThat(plain.crawl(home, folder, options().build()).pages()).isEqualTo(4);
        assertThat(server.askedFor("/a.html")).isEmpty();
        CrawlReport report = plain.crawl(home, folder, options().refresh(true).build());

        assertThat(report.events())
                .extracting(event -> event.change().orElseThrow())
                .containsExactly(Change.SAME, Change.SAME, Change.CHANGED, Change.GONE);
        assertThat(folder.resolve("a.md")).hasContent(untouched);
        assertThat(folder.resolve("b.md")).content().contains("edited");
        assertThat(folder.resolve("c.md")).doesNotExist();
        assertThat(report.index()).content().contains("b.md").doesNotContain("c.md");
        assertThat(plain.crawl(home, folder, options().refresh(true).build()).urls(Change.SAME))
                .hasSize(3);
    }
}
