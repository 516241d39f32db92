package dev.mdb.cli.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.cli.FakeBrowser;
import dev.mdb.cli.Main;
import dev.mdb.cli.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreCommandsTest {
    @TempDir
    Path folder;

    private Shell shell;
    private volatile String price = "20 euros";
    private volatile int status = 200;

    @BeforeEach
    void start() {
        shell = new Shell(
                folder,
                request -> Bundle.builder(request.target().url())
                        .title("Kettle")
                        .status(status)
                        .tree(NodeTree.builder()
                                .element("h1", "Kettle")
                                .element("p", "A steel kettle for " + price)
                                .build())
                        .build());
        shell.environment.put("MDBROWSE_HOME", "data");
    }

    @Test
    void aSavedPageIsListedFoundAndShown() {
        Path saved = Path.of(shell.run("shop.example/kettle", "--save").ok().strip());
        String name = saved.getFileName().toString();
        assertThat(saved).hasParent(folder.resolve("data/archive"));
        assertThat(shell.run("archive", "list").ok()).isEqualTo(name + "  Kettle  https://shop.example/kettle\n");
        assertThat(shell.run("archive", "search", "steel kettle").ok().lines())
                .containsExactly(
                        "Kettle", "  https://shop.example/kettle", "  " + name, "  A steel kettle for 20 euros");
        assertThat(shell.run("archive", "search", "kettle steel").err()).contains("no page");
        assertThat(shell.run("archive", "search", "kettle", "steel", "--json").ok())
                .contains("\"path\":\"" + saved, "\"score\":", "\"snippet\":\"A steel");
        assertThat(saved)
                .hasContent(shell.run("archive", "show", "shop.example/kettle").ok());
        assertThat(shell.run("archive", "show", "../x").failure(1)).contains("no such page");
    }

    @Test
    void rawPrintsThePageThatIsSaved() {
        shell.environment.put("MDBROWSE_ARCHIVE", "elsewhere");
        Shell.Result result = shell.run("shop.example", "--archive", "--raw");
        assertThat(result.err()).contains("saved to " + folder.resolve("elsewhere"));
        assertThat(shell.run("archive", "show", "shop.example").ok()).isEqualTo(result.out());
    }

    @Test
    void saveToWritesAFileOrIntoAFolderAndNotTheArchive() throws IOException {
        Files.writeString(folder.resolve("k.md"), "old");
        shell.run("shop.example", "--save-to", "k.md").ok();
        assertThat(folder.resolve("k.md")).content().startsWith("---\n").contains("20 euros");
        assertThat(shell.run("shop.example", "--save-to", "new/").ok())
                .containsPattern("/new/\\d{8}-shop-example-kettle.md");
        assertThat(shell.run("shop.example", "--save-to", "new").ok()).endsWith("-kettle-1.md\n");
        assertThat(folder.resolve("data")).doesNotExist();
        assertThat(shell.run("k.md", "--save-to", "./k.md").failure(1)).contains("replace the input");
        assertThat(shell.run("shop.example", "--save-to", "k.md/x").failure(1)).contains("cannot be saved");
    }

    @Test
    void aFeedIsSavedAndWatchedLikeAPage() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String feed = "<rss version='2.0'><channel><title>Offers</title><item><title>Kettle for " + price
                    + "</title><link>https://shop.example/k?" + System.nanoTime() + "</link></item></channel></rss>";
            exchange.getResponseHeaders().add("Content-Type", "application/rss+xml");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(feed.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        try {
            String address = "localhost:" + server.getAddress().getPort() + "/rss";
            assertThat(shell.run("feed", address, "--save").ok()).endsWith("-offers.md\n");
            shell.run("watch", "add", "feed:" + address).ok();
            assertThat(shell.run("watch", "scan").ok()).endsWith("0 changed, 0 errors\n");
            price = "18 euros";
            assertThat(shell.run("watch", "scan").ok()).contains("Kettle for 18 euros", "1 changed");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void wrongUsageIsRefused() {
        for (String line : List.of(
                "shop.example --save --save-to x",
                "shop.example --save --format json",
                "archive",
                "archive search",
                "archive list --limit 0",
                "watch",
                "watch add -",
                "watch diff")) {
            shell.run(line.split(" ", -1)).failure(2);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aWatchFromStartToEnd() {
        assertThat(shell.run("watch", "scan").failure(1)).contains("nothing to scan");
        assertThat(shell.run("watch", "add", "shop.example", "--name", "k", "--private")
                        .ok())
                .isEqualTo("added k: " + folder.resolve("data/watch/k.md") + "\n");
        shell.run("watch", "add", "shop.example", "--name", "k").failure(1);
        shell.run("watch", "add", "shop.example", "--ignore", "\\d+").ok();
        assertThat(shell.run("watch", "ls").ok()).containsPattern("k +private  checked 2.* https://shop.example");

        price = "18 euros";
        assertThat(shell.run("watch", "scan").ok())
                .containsPattern("k +changed +1 file changed.*\n    -A steel kettle for 20 euros\n    \\+A steel")
                .containsPattern("shop-example +ok")
                .endsWith("2 watched, 1 changed, 0 errors\n");
        assertThat(shell.run("watch", "diff", "k").ok()).contains("\n+A steel kettle for 18 euros");
        assertThat(shell.run("watch", "log", "k").ok()).hasLineCount(2).contains("k: changed (");

        status = 500;
        Shell.Result failed = shell.run("watch", "scan", "k", "--json");
        assertThat(failed.status()).isEqualTo(2);
        assertThat(failed.out())
                .startsWith("[\n{\"name\":\"k\",\"status\":\"error\"")
                .contains("status 500");

        shell.run("watch", "rm", "k").ok();
        for (String verb : List.of("rm", "diff", "log", "scan")) {
            assertThat(shell.run("watch", verb, "k").failure(1)).contains("no watch is named 'k'");
        }
    }

    @Test
    void savingAPageLoadsNeitherLuceneNorJGit() throws Exception {
        Path bundle = Files.writeString(
                folder.resolve("p.json"), FakeBrowser.page("https://a.example/").toJson());
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                bundle.toString(),
                "--save");
        command.environment().clear();
        command.environment().put("HOME", folder.toString());
        Process mdb = command.redirectErrorStream(true).start();
        String loaded = new String(mdb.getInputStream().readAllBytes(), UTF_8);
        assertThat(mdb.waitFor()).isZero();
        assertThat(loaded.lines()
                        .filter(line ->
                                line.matches(".* (dev.mdb.store.Archive|org.apache.lucene.*|org.eclipse.jgit.*) .*")))
                .singleElement()
                .asString()
                .contains("dev.mdb.store.Archive");
    }
}
