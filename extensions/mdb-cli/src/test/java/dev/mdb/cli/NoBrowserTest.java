package dev.mdb.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that need no browser, run where the only one leaves a trace and fails. */
class NoBrowserTest {
    private static final String FRAGMENT = "<h3>Tides</h3><p>See <a href=../table>the table</a>.<p hidden>Unseen";
    private static final String MARKDOWN = "### Tides\n\nSee [the table](../table).\n";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void start() throws IOException {
        Path trap = Files.writeString(folder.resolve("browser"), "#!/bin/sh\ntouch \"$0.ran\"\nexit 1\n");
        assertThat(trap.toFile().setExecutable(true)).isTrue();
        shell = new Shell(folder);
        shell.environment.put("MDBROWSE_CHROME", trap.toString());
        shell.browserSetup = Optional.of(trap);
    }

    @AfterEach
    void noBrowserRan() {
        assertThat(folder.resolve("browser.ran")).doesNotExist();
    }

    @Test
    void aFragmentIsItsBodyAloneInATerminalToo() throws IOException {
        Files.writeString(folder.resolve("part.html"), FRAGMENT);
        assertThat(shell.run("part.html", "--fragment").ok()).isEqualTo(MARKDOWN);
        shell.terminal = true;
        assertThat(shell.pipe(FRAGMENT, "-", "--fragment").ok()).isEqualTo(MARKDOWN);
        assertThat(shell.run("part.html", "--fragment", "--browse").failure(2)).contains("keep the flags of one");
    }

    @Test
    void wallDetectionCanBeSwitchedOffForAPageAndABatch() throws IOException {
        Files.writeString(
                folder.resolve("in.html"), "<title>Sign in</title><h1>Sign in</h1><form><input type=password></form>");
        assertThat(shell.run("in.html", "--backend", "html").ok()).contains("shape: \"wall\"");
        assertThat(shell.run("in.html", "--backend", "html", "--no-walls").ok()).doesNotContain("shape: \"wall\"");
        shell.run("batch", "in.html", "--out", "md", "--backend", "html", "--no-walls");
        assertThat(folder.resolve("md/in.md")).content().contains("shape: ").doesNotContain("shape: \"wall\"");
    }

    @Test
    void aWatchKeepsWallDetectionOff() throws IOException {
        shell.environment.put("MDBROWSE_HOME", "data");
        Files.writeString(
                folder.resolve("in.html"),
                "<title>Sign in</title><h1>Sign in</h1><p>Next service: Monday.<form><input type=password></form>");
        assertThat(shell.run("watch", "add", "in.html", "--backend", "html").failure(1))
                .contains("a wall");
        shell.run("watch", "add", "in.html", "--name", "door", "--backend", "html", "--no-walls")
                .ok();
        assertThat(shell.run("watch", "scan", "--json", "--backend", "html").ok())
                .contains("\"status\":\"ok\"");
    }

    @Test
    void commentsAreInTheJson() throws IOException {
        String comment = "<li class=comment><b class=author>%s</b> <time datetime=2031-05-03>3 May</time><p>%s";
        Files.writeString(
                folder.resolve("fees.html"),
                "<article><h1>Fees</h1><p>"
                        + "The dredger now has to come twice a year, and so the fees go up. ".repeat(9)
                        + "</article><ol>" + comment.formatted("Ann", "Well said.")
                        + comment.formatted("Bo", "Too dear.") + "</ol>");
        assertThat(shell.run("fees.html", "--backend", "html", "--scope", "main", "--format", "json")
                        .ok())
                .contains(
                        "{\"kind\":\"comment\",\"thread\":0,\"depth\":0,\"author\":\"Bo\",\"time\":\"2031-05-03\",\"text\":\"Too dear.\"");
    }

    @Test
    void anEmptyFragmentIsNothing() throws IOException {
        Files.writeString(folder.resolve("empty.html"), "");
        assertThat(shell.run("empty.html", "--fragment").ok()).isEmpty();
        assertThat(shell.pipe("", "--fragment", "-").ok()).isEmpty();
    }

    @Test
    void aFragmentUsesTheBackendThatIsNamed() {
        assertThat(shell.pipe(FRAGMENT, "-", "--fragment", "--backend", "lynx").failure(1))
                .contains("lynx");
        shell.environment.put("MDBROWSE_BACKEND", "links");
        assertThat(shell.pipe(FRAGMENT, "-", "--fragment").failure(1)).contains("links");
    }

    @Test
    void dataImagesAreKeptOnlyIfAskedFor() {
        String address = "data:image/png;base64," + "iVBORw0K".repeat(40);
        String html = "<p><img alt=Curve src='" + address + "'>";
        assertThat(shell.pipe(html, "-", "--fragment", "--data-images").ok()).isEqualTo("![Curve](" + address + ")\n");
        assertThat(shell.pipe(html, "-", "--fragment").ok()).contains("Curve").doesNotContain("data:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"html", "adaptive"})
    void everyCommandThatLoadsPagesTakesEitherBackend(String backend) throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.createContext("/tides", exchange -> {
            requests.incrementAndGet();
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("<h1>Tides</h1><p>High water is at six.".getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        site.start();
        try {
            String url = "http://127.0.0.1:" + site.getAddress().getPort() + "/tides";
            assertThat(shell.run(url, "--backend", backend).ok()).contains("backend: \"html\"", "High water");
            for (String command : List.of(
                    "batch " + url + " --out pages",
                    "crawl " + url + " --out site --delay 0",
                    "watch add " + url,
                    "watch scan")) {
                Shell.Result result = shell.run((command + " --backend " + backend).split(" ", -1));
                assertThat(result.status()).as(result.err()).isZero();
            }
            assertThat(requests).hasValue(5);
        } finally {
            site.stop(0);
        }
    }

    @Test
    void neitherABrowserNorTheDaemonIsStartedAhead() {
        Context context = shell.context(new Streams(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                false,
                false));
        for (String flag : List.of("--fragment", "--backend=html")) {
            List<String> args = List.of("tides.example", flag);
            assertThat(Glance.loadsAPage(args, context.environment())).isFalse();
            assertThat(Cli.forDaemon(context, args)).isEmpty();
        }
        assertThat(Cli.forDaemon(context, List.of("tides.example"))).isPresent();
    }
}
