package dev.mdb.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.MdbException;
import dev.mdb.Target;
import dev.mdb.cli.FakeBrowser;
import dev.mdb.cli.Shell;
import dev.mdb.spi.CaptureRequest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
    @TempDir
    Path folder;

    private final FakeBrowser browser = new FakeBrowser();
    private Shell shell;

    @BeforeEach
    void start() {
        shell = new Shell(folder, browser);
    }

    @Test
    void aFailedPageIsReportedAndTheRestGoOn() throws IOException {
        save("x.html");
        Shell.Result result =
                shell.pipe("dead.example\ngone.html\nx.html\na.example/b/c\n", "batch", "--from", "-", "--out", "out");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .contains("dead.example: the name does not resolve", "standard input:2: gone.html: no such file")
                .endsWith("wrote 2 of 4 pages to out; 2 failed\n");
        assertThat(files("out")).containsExactly("a.example-b-c.md", "x.md");
        assertThat(folder.resolve("out/x.md"))
                .content(UTF_8)
                .isEqualTo(shell.run("x.html").ok());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252"})
    void aListMayHaveAnyCommonEncoding(String charset) {
        byte[] list = "a.example/?q=caf\u00e9\r\nb.example".getBytes(Charset.forName(charset));
        assertThat(shell.pipe(list, "batch", "--from", "-", "--out", "out").status())
                .isZero();
        assertThat(targets()).containsExactlyInAnyOrder(Target.url("a.example/?q=caf\u00e9"), Target.url("b.example"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "my page.html https://a.example/p",
                "my page.html,https://a.example/p",
                "\"my page.html\";\"https://a.example/p\"",
                "\uFEFF# saved pages\r\n\r\n  my page.html   https://a.example/p  \r\n\u001a",
                "my page.html\thttps://a.example/p\r",
                "\"my page.html\" 'https://a.example/p' # the first\n",
                "\u00a0my page.html a.example/p\u200b\n",
                "my page.html https://a.example/p\n./my page.html https://a.example/p\n"
            })
    void aListMayBeUntidy(String list) throws IOException {
        Path page = save("my page.html");
        assertThat(shell.pipe(list, "batch", "--from", "-", "--out", "out").status())
                .isZero();
        assertThat(targets()).containsExactly(Target.file(page, "https://a.example/p"));
        assertThat(files("out")).containsExactly("my page.md");
    }

    @Test
    void aFileThatIsNotHereIsSoughtBesideTheList() throws IOException {
        Path here = save("a.html");
        save("saved/a.html");
        Path beside = save("saved/b.html");
        Files.writeString(folder.resolve("saved/list.txt"), "a.html\nb.html\n");
        shell.run("batch", "--from", "saved/list.txt", "--out", "out");
        assertThat(targets()).containsExactlyInAnyOrder(Target.file(here), Target.file(beside));
    }

    @Test
    void storedBundlesCompileWithNoBrowser() throws IOException {
        shell.run("batch", "a.example", "b.example", "--dump", "bundle", "--out", "bundles");
        assertThat(files("bundles")).containsExactly("a.example.bundle.json", "b.example.bundle.json");
        String direct = shell.run("a.example").ok();
        browser.requests.clear();

        shell.run("batch", "bundles/a.example.bundle.json", "bundles/b.example.bundle.json", "--out", "out");
        assertThat(files("out")).containsExactly("a.example.md", "b.example.md");
        assertThat(folder.resolve("out/a.example.md")).content(UTF_8).isEqualTo(direct);
        assertThat(browser.requests).isEmpty();
    }

    @Test
    void namesNeverCollideNorLeaveTheFolderWhateverTheOrder() throws IOException {
        save("a/index.html");
        save("b/INDEX.html");
        List<String> targets = List.of(
                "a/index.html",
                "b/INDEX.html",
                "a.example/?p=1",
                "a.example/?p=2",
                "https://ann:secret@a.example/..%2f..%2fx",
                "a.example/" + "long".repeat(100));
        shell.pipe(String.join("\n", targets), "batch", "--from", "-", "--out", "one");
        shell.pipe(String.join("\n", targets.stream().sorted().toList()), "batch", "--from", "-", "--out", "two");
        assertThat(files("one")).hasSize(6).isEqualTo(files("two")).noneMatch(name -> name.contains("secret"));
    }

    @Test
    void neitherAnInputNorAnEarlierResultIsLost() throws IOException {
        Path input = save("notes.md");
        Path earlier = save("dead.example.md");
        assertThat(shell.run("batch", "notes.md", "dead.example", "--out", ".").err())
                .contains("would replace an input", "2 failed");
        assertThat(input).hasContent("<p>saved");
        assertThat(earlier).hasContent("<p>saved");
        assertThat(files(".")).hasSize(2);
    }

    @Test
    void anUnusableFolderFailsBeforeAnyPageLoads() throws IOException {
        save("out");
        assertThat(shell.run("batch", "a.example", "--out", "out").failure(1)).contains("cannot be the output folder");
        assertThat(browser.requests).isEmpty();
    }

    @Test
    void aMissingBrowserIsSaidOnce() {
        Shell bare = new Shell(folder, request -> {
            throw new MdbException(MdbException.Kind.NO_BROWSER, null, "no browser", "install one");
        });
        assertThat(bare.run("batch", "a.example", "b.example", "c.example", "--out", "out")
                        .err())
                .containsOnlyOnce("no browser")
                .contains("3 failed");
    }

    @Test
    void jobsRunSideBySide() {
        CyclicBarrier allThree = new CyclicBarrier(3);
        Shell parallel = new Shell(folder, request -> {
            try {
                allThree.await(60, TimeUnit.SECONDS);
            } catch (InterruptedException | BrokenBarrierException | TimeoutException e) {
                throw new IllegalStateException(e);
            }
            return browser.capture(request);
        });
        assertThat(parallel.run("batch", "a.example", "b.example", "c.example", "--jobs", "3", "--out", "out")
                        .status())
                .isZero();
        assertThat(parallel.settings.maxTabs()).isEqualTo(3);
    }

    @Test
    void onlyATerminalGetsAProgressBar() {
        assertThat(shell.run("batch", "a.example", "--out", "out").err()).isEqualTo("mdb: wrote 1 of 1 page to out\n");
        shell.terminal = true;
        assertThat(shell.run("batch", "a.example", "b.example", "--out", "out").err())
                .contains("] 0/2", "] 1/2", "#] 2/2")
                .endsWith("\rmdb: wrote 2 of 2 pages to out\n");
    }

    private List<Target> targets() {
        return browser.requests.stream().map(CaptureRequest::target).toList();
    }

    private Path save(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, "<p>saved");
    }

    private List<String> files(String name) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
