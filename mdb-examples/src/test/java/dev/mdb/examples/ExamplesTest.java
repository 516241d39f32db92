package dev.mdb.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    private final PrintStream realOut = System.out;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @BeforeEach
    void listen() {
        System.setOut(new PrintStream(out, true, UTF_8));
    }

    @AfterEach
    void restore() {
        System.setOut(realOut);
    }

    @Test
    void fetchPages() {
        FetchPages.main(new String[] {sample("article"), sample("missing"), sample("login")});
        assertThat(printed()).containsSubsequence("article: The rule of twelfths", "BAD_TARGET: ", "wall: ");
    }

    @Test
    void captureNowCompileLater(@TempDir Path folder) throws IOException {
        Path page = Files.copy(Path.of("pages/article.html"), folder.resolve("article.html"));
        String[] args = {page.toUri().toString(), folder.resolve("a.json.gz").toString()};
        CaptureNowCompileLater.main(args);
        String first = printed();
        Files.delete(page);
        CaptureNowCompileLater.main(args);
        assertThat(printed()).contains("# The rule of twelfths").isEqualTo(first);
    }

    @Test
    void chunkForRetrieval() {
        ChunkForRetrieval.main(new String[] {sample("article")});
        assertThat(printed())
                .containsSubsequence("=== The rule of twelfths > In code", "```java", "> Where it fails")
                .doesNotContain("https://");
    }

    @Test
    void describeAPage() {
        DescribeAPage.main(new String[] {"Check the tide", "Cast off"});
        assertThat(printed()).isEqualToNormalizingNewlines("# Checklist\n\n1. Check the tide\n2. Cast off\n");
    }

    private static String sample(String name) {
        return Path.of("pages", name + ".html").toUri().toString();
    }

    private String printed() {
        String text = out.toString(UTF_8);
        out.reset();
        return text;
    }
}
