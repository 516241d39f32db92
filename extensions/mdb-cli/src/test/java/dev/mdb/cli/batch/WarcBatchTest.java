package dev.mdb.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.cli.FakeBrowser;
import dev.mdb.cli.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Batches that read WARC files, or write JSON Lines. */
class WarcBatchTest {
    @TempDir
    Path folder;

    private final FakeBrowser browser = new FakeBrowser();
    private Shell shell;

    @BeforeEach
    void start() {
        shell = new Shell(folder, request -> {
            throw new AssertionError("a browser was asked");
        });
    }

    @Test
    void noPageReplacesAnotherAndDamageIsReported() throws IOException {
        save(
                page("x", "First"),
                page("x-2", "Other"),
                page("bad", "Lost").replace("Length: ", "Length: 1"),
                page("x", "Second"),
                page("logo", "").replace("text/html", "image/png"));
        Shell.Result result = shell.run("batch", "a.warc", "--out", "out");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .hasLineCount(2)
                .contains("(https://a.example/bad): the record is damaged")
                .endsWith("wrote 3 of 4 pages to out; 1 failed; skipped 1 record with no HTML page\n");
        assertThat(folder.resolve("out/a.example-x.md")).content(UTF_8).contains("First", "2020-02-03T04:05:06");
        assertThat(folder.resolve("out/a.example-x-2.md")).content(UTF_8).contains("Other");
        assertThat(folder.resolve("out/a.example-x-3.md")).content(UTF_8).contains("Second");
    }

    @Test
    void selectorsAndHostRulesHold() throws IOException {
        save(page("x", "Kept<p class=a>Excluded<p class=b>Ruled"));
        Path policy = Files.writeString(folder.resolve("policy.json"), "{\"a.example\": [\".b\"]}");
        shell.environment.put("MDBROWSE_POLICY", policy.toString());
        assertThat(shell.run("batch", "a.warc", "--exclude", ".a", "--dump", "body", "--out", "a.jsonl")
                        .status())
                .isZero();
        assertThat(lines().get(0).get("markdown").asText()).contains("Kept").doesNotContain("Excluded", "Ruled", "---");
        assertThat(shell.run("batch", "a.warc", "--exclude", "p[", "--out", "a.jsonl")
                        .failure(1))
                .contains("selector");
    }

    @Test
    void linesAreInTheOrderOfTheInputThoughTheFirstPageIsDoneLast() throws IOException {
        save(page("x", "One\u2028line"), page("y", "Two"));
        CompletableFuture<Boolean> lastAskedFor = new CompletableFuture<>();
        shell = new Shell(folder, request -> {
            if (request.target().url().contains("slow")) {
                lastAskedFor.orTimeout(60, TimeUnit.SECONDS).join();
            } else if (request.target().url().contains("last")) {
                lastAskedFor.complete(true);
            }
            return browser.capture(request);
        });
        Shell.Result result = shell.run(
                "batch",
                "slow.example",
                "dead.example",
                "a.warc",
                "last.example",
                "--jobs",
                "2",
                "--dump",
                "bundle",
                "--out",
                "a.jsonl");
        assertThat(result.err()).endsWith("wrote 4 of 5 pages to a.jsonl; 1 failed\n");
        assertThat(lines())
                .extracting(line -> line.get("url").asText().replaceFirst("/$", ""))
                .containsExactly(
                        "https://slow.example", "https://a.example/x", "https://a.example/y", "https://last.example");
        assertThat(folder.resolve("a.jsonl")).content(UTF_8).doesNotContain("\u2028");
        JsonNode line = lines().get(2);
        assertThat(line.get("title").asText()).isEqualTo("Page y");
        assertThat(shell.pipe(line.get("bundle").toString(), "compile", "-").ok())
                .isEqualTo(line.get("markdown").asText())
                .contains(line.get("hash").asText());
    }

    @Test
    void aBatchWithNoResultLeavesTheEarlierOne() throws IOException {
        save(page("logo", "").replace("text/html", "image/png"));
        Files.writeString(folder.resolve("a.jsonl"), "{}\n");
        Shell.Result result = shell.run("batch", "a.warc", "--out", "a.jsonl");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("a.warc: there is no HTML page in it");
        assertThat(shell.run("batch", "--from", "a.jsonl", "--out", "a.jsonl").err())
                .contains("would replace an input");
        assertThat(folder.resolve("a.jsonl")).hasContent("{}\n");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).noneMatch(file -> file.toString().endsWith(".tmp"));
        }
    }

    @Test
    void anArchiveIsNoSinglePage() throws IOException {
        save(page("x", "First"));
        assertThat(shell.run("a.warc").failure(1)).contains("mdb batch");
        assertThat(shell.run("gone.warc").failure(1)).contains("no such file");
    }

    private List<JsonNode> lines() throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        for (String line : Files.readAllLines(folder.resolve("a.jsonl"))) {
            lines.add(new ObjectMapper().readTree(line));
        }
        return lines;
    }

    /** The sample is what release 0.2.0 wrote, and never changes. */
    @Test
    void aLineKeepsTheFieldsThatOtherProgramsRead() throws IOException {
        JsonNode stored = new ObjectMapper()
                .readTree(Path.of("src/test/resources/pages-0.2.0.jsonl").toFile());
        save(page("x", "First"));
        assertThat(shell.run("batch", "a.warc", "--out", "a.jsonl").status()).isZero();
        JsonNode written = lines().get(0);

        assertThat(stored.properties())
                .hasSize(9)
                .allSatisfy(field -> assertThat(written.path(field.getKey()).getNodeType())
                        .as(field.getKey())
                        .isEqualTo(field.getValue().getNodeType()));
    }

    private void save(String... records) throws IOException {
        Files.writeString(folder.resolve("a.warc"), String.join("", records));
    }

    private static String page(String name, String text) {
        String block = "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n<title>Page " + name
                + "</title><p>" + text;
        return "WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://a.example/" + name
                + "\r\nWARC-Date: 2020-02-03T04:05:06Z\r\nContent-Type: application/http\r\nContent-Length: "
                + block.getBytes(UTF_8).length + "\r\n\r\n" + block + "\r\n\r\n";
    }
}
