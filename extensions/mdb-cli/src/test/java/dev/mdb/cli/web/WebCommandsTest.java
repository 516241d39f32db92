package dev.mdb.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.cli.FakeBrowser;
import dev.mdb.cli.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands of mdb-web, as far as the command line translates them. */
class WebCommandsTest {
    private static final String FEED =
            "<rss version='2.0'><channel><title>News</title><item><title>%s</title></item></channel></rss>";

    private final FakeBrowser browser = new FakeBrowser();
    private final Map<String, String> files =
            new ConcurrentHashMap<>(Map.of("/news", FEED.formatted("One"), "/a.bin", "x".repeat(3000)));
    private final List<String> cookies = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private String site;
    private Shell shell;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            cookies.add(String.valueOf(exchange.getRequestHeaders().getFirst("Cookie")));
            String body = files.get(exchange.getRequestURI().getPath());
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(body == null ? 404 : 200, 0);
            exchange.getResponseBody().write(String.valueOf(body).getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        site = "http://127.0.0.1:" + server.getAddress().getPort();
        shell = new Shell(folder, browser);
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search tide tables --raw | https://duckduckgo.com/?q=tide+tables
            tide tables              | https://duckduckgo.com/?q=tide+tables
            ddg-html tides           | https://html.duckduckgo.com/html/?q=tides
            mojeek -- get -feed      | https://www.mojeek.com/search?q=get+-feed
            search how to crawl      | https://duckduckgo.com/?q=how+to+crawl
            """)
    void wordsGoToTheirEngine(String command, String address) {
        assertThat(shell.run(command.split(" ", -1)).err()).endsWith(" shows no results\n");
        assertThat(browser.last().target().url()).isEqualTo(address);
    }

    @Test
    void theSearchAddressOutranksTheEnginesName() {
        shell.environment.put("MDBROWSE_SEARCH_ENGINE", "mojeek");
        assertThat(shell.run("search", "a").status()).isZero();
        assertThat(browser.last().target().url()).startsWith("https://www.mojeek.com/");
        shell.environment.put("MDBROWSE_SEARCH_URL", "https://find.example/{q}");
        assertThat(shell.run("search", "a").status()).isZero();
        assertThat(browser.last().target().url()).isEqualTo("https://find.example/a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search                                    | TERMS
            a.example b.example                       | give one target
            notes/secret plan                         | give one target
            a.example --pages 0                       | --pages must be
            package a.example                         | --out
            package validate                          | validate ROOT
            package a.example b.example --out o --fallback-url c.example | stands for one page
            crawl a.example --out o --max-pages 0     | at least 1
            crawl a.example --out o --delay NaN       | --delay must be
            """)
    void wrongUsageLoadsNothing(String command, String message) {
        assertThat(shell.run(command.split(" ", -1)).failure(2)).contains(message);
        assertThat(browser.requests).isEmpty();
    }

    @Test
    void aFeedIsATargetEverywhere() {
        String target = "feed:" + site + "/news";
        assertThat(shell.run("feed", site + "/news").ok()).endsWith("# News\n\n- One\n");
        assertThat(shell.run(target).ok()).endsWith("# News\n\n- One\n");
        assertThat(shell.run("batch", target, "--out", "out").status()).isZero();
        assertThat(shell.run("watch", "add", target, "--name", "news").status()).isZero();
        files.put("/news", FEED.formatted("Two"));
        assertThat(shell.run("watch", "scan").out()).contains("changed", "Two");
        assertThat(browser.requests).isEmpty();
    }

    @Test
    void aJsonFileIsADocumentUnlessItIsABundle() throws IOException {
        Files.writeString(folder.resolve("data.json"), "{\"a\":1}");
        Files.writeString(folder.resolve("page.json"), FakeBrowser.page(site).toJson());
        assertThat(shell.run("data.json").ok()).contains("```json\n{\n  \"a\": 1\n}");
        assertThat(shell.run("page.json").ok()).contains("# Tides");
    }

    @Test
    void getUsesTheCookiesAndTheDownloadFolder() throws IOException {
        Files.writeString(folder.resolve("c.txt"), "127.0.0.1\tFALSE\t/\tFALSE\t0\tsid\tmine\n");
        assertThat(shell.run("get", site + "/a.bin", "--cookies", "c.txt").ok())
                .isEqualTo(folder.resolve("Downloads/a.bin") + " (3 KB)\n");
        assertThat(cookies).containsExactly("sid=mine");
        assertThat(shell.run("get", site + "/none").failure(1)).contains("404");
    }

    @Test
    void packagesAreMadeReviewedAndValidated() throws IOException {
        Shell text = new Shell(
                folder,
                request -> Bundle.builder(request.target().url())
                        .tree(NodeTree.builder()
                                .element("h1", "Tides")
                                .element("p", "High water is at six.")
                                .build())
                        .build());
        assertThat(text.run("package", site, "--out", "root", "--review").ok())
                .contains("(rendered capture, 0 figures)", "review.html");
        assertThat(text.run("package", "validate", "root").ok()).isEqualTo("1 package is valid\n");
        Files.writeString(folder.resolve("root/127-0-0-1-tides/notes.txt"), "");
        Shell.Result broken = text.run("package", "validate", "root");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out()).contains("notes.txt does not belong");
    }

    @Test
    void aCrawlDoesNotResumeWithOtherRulesForItsText() {
        assertThat(shell.run("crawl", site + "/news", "--out", "site", "--delay", "0")
                        .err())
                .contains("1 page");
        for (String flag : new String[] {"--comments", "--no-walls", "--scope=content"}) {
            assertThat(shell.run("crawl", site + "/news", "--out", "site", "--delay", "0", flag)
                            .failure(1))
                    .contains("site");
        }
    }

    @Test
    void aCrawlSaysWhatItDidAndResumes() {
        String[] command = {"crawl", site + "/news", "--out", "site", "--delay", "0"};
        assertThat(shell.run(command).err()).isEqualTo("mdb: 1 page in site\n");
        assertThat(shell.run(command).err()).isEqualTo("mdb: 1 page in site; 1 from an earlier run\n");
        assertThat(browser.requests).hasSize(1);
        assertThat(folder.resolve("site/llms.txt")).content().contains("- [Tides](news.md)");
        assertThat(shell.run("crawl", site + "/news", "--out", "site", "--delay", "0", "--refresh")
                        .err())
                .isEqualTo("mdb: 1 page in site; 0 new; 0 changed; 1 same; 0 gone\n");
    }
}
