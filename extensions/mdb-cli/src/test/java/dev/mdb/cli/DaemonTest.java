package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real commands, daemons and browsers. Each test has a home folder of its own, and ends what runs there. */
@DisabledOnOs(OS.WINDOWS)
class DaemonTest {
    private static final String PAGE = "<meta charset=utf-8><h1>Tides</h1><p>High water at the caf\u00e9.</p>"
            + "<p class=ad>Buy boats.</p><script>document.write('<p>Jar: [' + document.cookie + ']</p>');"
            + "document.cookie = 'left=behind'</script>";

    @TempDir
    Path home;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Semaphore slowRequests = new Semaphore(0);
    private final CompletableFuture<Boolean> slowRequestDropped = new CompletableFuture<>();
    private volatile boolean slow = true;
    private HttpServer server;
    private String url;
    private Installation mdb;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            try (exchange) {
                exchange.getResponseBody().write(PAGE.getBytes(UTF_8));
                if (slow && exchange.getRequestURI().getPath().equals("/slow")) {
                    slowRequests.release();
                    while (slow) {
                        exchange.getResponseBody().write(' ');
                        exchange.getResponseBody().flush();
                        Thread.sleep(20);
                    }
                }
            } catch (IOException | InterruptedException e) {
                slowRequestDropped.complete(true);
            }
        });
        server.start();
        url = "http://localhost:" + server.getAddress().getPort() + "/";
        mdb = new Installation(home);
    }

    @AfterEach
    void stop() throws Exception {
        mdb.endEverything();
        server.stop(0);
        threads.shutdownNow();
    }

    @Test
    void commandsStartedTogetherShareOneDaemonThatServesEachAsItsOwnProcessWould() throws Exception {
        String alone =
                mdb.run(Map.of("MDBROWSE_DAEMON", "off"), url, "--dump", "body").ok();
        assertThat(alone).contains("caf\u00e9", "Buy boats.");
        assertThat(home.resolve(".mdb")).doesNotExist();

        for (Process command : List.of(mdb.start(url, "--dump", "body"), mdb.start(url, "--dump", "body"))) {
            assertThat(Installation.finish(command).ok()).isEqualTo(alone);
        }
        assertThat(mdb.daemons()).hasSize(1);
        ProcessHandle daemon = mdb.daemon();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(mdb.socket())))
                .isEqualTo("rw-------");

        // A caller with another folder, policy and cookies; and no command of its own can start a browser.
        Path other = Files.createDirectory(home.resolve("other"));
        Files.writeString(other.resolve("rules.json"), "{\"localhost\": [\".ad\"]}");
        Files.writeString(other.resolve("jar.txt"), "localhost\tFALSE\t/\tFALSE\t0\twho\tme\n");
        mdb.folder = other;
        mdb.forbidOtherBrowsers();
        mdb.run(Map.of("MDBROWSE_POLICY", "rules.json"), url, "--cookies", "jar.txt", "--save-to", "page.md")
                .ok();
        assertThat(other.resolve("page.md")).content().contains("who=me").doesNotContain("Buy boats.", "left=behind");
        assertThat(mdb.run(url, "--dump", "body").ok()).isEqualTo(alone);
        assertThat(mdb.run(url, "--select", "p[").failure(1)).contains("p[");

        assertThat(mdb.run("daemon", "run").failure(1)).contains("running already");
        assertThat(mdb.run("daemon").ok()).contains("process " + daemon.pid());
        List<ProcessHandle> browser = daemon.descendants().toList();
        assertThat(mdb.run("daemon", "stop").ok()).startsWith("stop");
        Installation.awaitEnd(daemon);
        assertThat(browser).isNotEmpty().noneMatch(Installation::isRunning);
        assertThat(mdb.socket()).doesNotExist();
    }

    @Test
    void aCallerThatGoesAwayEndsItsCaptureAndADaemonThatDiesIsDoneWithout() throws Exception {
        Process leaving = mdb.start(url + "slow", "--timeout", "600");
        assertThat(slowRequests.tryAcquire(2, TimeUnit.MINUTES)).isTrue();
        ProcessHandle daemon = mdb.daemon();
        leaving.destroyForcibly();
        assertThat(slowRequestDropped.get(1, TimeUnit.MINUTES)).isTrue();

        Process staying = mdb.start(url + "slow", "--timeout", "600");
        assertThat(slowRequests.tryAcquire(2, TimeUnit.MINUTES)).isTrue();
        assertThat(mdb.daemons()).containsExactly(daemon);
        daemon.destroyForcibly();
        Installation.awaitEnd(daemon);
        slow = false;
        assertThat(Installation.finish(staying).ok()).contains("High water");

        assertThat(mdb.socket()).as("the stale socket").exists();
        assertThat(mdb.run(url).ok()).contains("High water");
        assertThat(mdb.daemon()).isNotEqualTo(daemon);
    }

    @Test
    void aNewerBuildReplacesTheDaemonButOnlyToUseIt() throws Exception {
        assertThat(mdb.run("daemon", "start").ok()).startsWith("running");
        ProcessHandle old = mdb.daemon();

        Installation newer = new Installation(home);
        assertThat(newer.run("--version").ok()).startsWith("mdb ");
        assertThat(mdb.daemons()).containsExactly(old);

        assertThat(newer.run(url).ok()).contains("High water");
        Installation.awaitEnd(old);
        ProcessHandle replacement = mdb.daemon();

        Files.delete(mdb.socket());
        Installation.awaitEnd(replacement);
    }

    @Test
    void anIdleDaemonEnds() throws Exception {
        assertThat(mdb.run(Map.of("MDBROWSE_DAEMON_IDLE", "0.2"), "daemon", "run")
                        .ok())
                .isEmpty();
        assertThat(mdb.socket()).doesNotExist();
    }

    @Test
    void aDaemonThatCannotStartIsDoneWithoutAndSaysWhyWhenAsked() throws Exception {
        Files.writeString(home.resolve("notes.txt"), "High water is at six.");
        Map<String, String> tooLong = Map.of("MDBROWSE_RUNTIME", "folder".repeat(30));
        assertThat(mdb.run(tooLong, "notes.txt").ok()).contains("High water");
        assertThat(mdb.run(tooLong, "daemon", "start").failure(1)).contains("did not start", "short path");
        assertThat(mdb.run(Map.of("MDBROWSE_DAEMON_IDLE", "soon"), "daemon", "run")
                        .failure(1))
                .contains("MDBROWSE_DAEMON_IDLE");
        assertThat(mdb.daemons()).isEmpty();
    }

    @Test
    void onlyCommandsThatOptInAreServed() throws IOException {
        Shell shell = new Shell(home, new FakeBrowser());
        Files.writeString(home.resolve("a.bundle.json"), FakeBrowser.page(url).toJson());
        Context context = shell.context(new Streams(System.in, System.out, System.err, false, false));
        assertThat(List.of(url, url + " --private --scope main", "search tides", "ddg tides", "high water"))
                .allMatch(line -> isServed(line, context));
        assertThat(List.of(
                        "-",
                        "a.bundle.json",
                        "missing.html",
                        "--selftest",
                        "daemon stop",
                        "batch --out x " + url,
                        url + " --help",
                        url + " --nonsense",
                        url + " --headed",
                        url + " --attach",
                        url + " --profile-dir p",
                        url + " --browser ./missing",
                        url + " --cookies /dev/fd/63",
                        url + " --save-to=/dev/stdout"))
                .noneMatch(line -> isServed(line, context));

        Files.createFile(Files.createDirectories(home.resolve(".mdb/plugins")).resolve("a.jar"));
        assertThat(isServed(url, context)).isFalse();
        assertThat(shell.run("daemon", "stop").ok()).isEqualTo("not running\n");
        assertThat(shell.run("daemon", "start").failure(1)).contains("launcher");
        assertThat(shell.run("daemon", "restart").failure(2)).contains("restart");
    }

    private static boolean isServed(String line, Context context) {
        List<String> args = List.of(line.split(" ", -1));
        return !Glance.needsItsOwnProcess(args, context.environment())
                && Cli.forDaemon(context, args).isPresent();
    }
}
