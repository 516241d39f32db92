package dev.mdb.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.policy.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * What a release stored opens in every later one. The samples never change; a new format adds a folder beside them.
 * mdb-store has the same for archives and watches.
 */
class StoredFormatsTest {
    private static final Path FIRST = Path.of("src/test/resources/stored/0.1.0");

    @Test
    void aBundleOpensWithAllThatItRecorded() {
        Bundle bundle = Bundle.read(FIRST.resolve("bundle.json.gz"));
        Document page = new MarkdownCompiler().compile(bundle);

        assertThat(bundle.capturedAt()).isEqualTo("2026-01-01T00:00:00Z");
        assertThat(page.url()).isEqualTo("https://harbour.example/notes/rule-of-twelfths");
        assertThat(page.body()).containsSubsequence("# The rule of twelfths", "| 6 | 1/12 | 4.8 m |", "```java");
        assertThat(page.blocks().get(0).box()).isPresent();
        assertThat(Bundle.fromJson(bundle.toJson())).isEqualTo(bundle);
    }

    @Test
    void aDocumentsFrontMatterKeepsItsKeysAndTheirOrder() throws IOException {
        List<String> stored = Files.readString(FIRST.resolve("document.md"))
                .lines()
                .skip(1)
                .takeWhile(line -> !line.equals("---"))
                .map(line -> "\n" + line.substring(0, line.indexOf(':') + 2))
                .toList();

        assertThat(stored).hasSizeGreaterThan(8);
        assertThat(new MarkdownCompiler()
                        .compile(Bundle.read(FIRST.resolve("bundle.json.gz")))
                        .frontMatter())
                .containsSubsequence(stored);
    }

    @Test
    void aPolicyFileKeepsItsMeaning() throws IOException {
        Policy policy = Policy.over(Policy.builtIn())
                .parse(Files.readString(FIRST.resolve("policy.json")), "policy.json")
                .build();

        assertThat(policy.rulesFor("www.news.example").dropSelectors()).contains(".cookie-bar", ".promo");
        assertThat(policy.rulesFor("googletagmanager.com").blocked()).isFalse();
        assertThat(policy.rewrite("https://www.forum.example/t/1")).isEqualTo("https://old.forum.example/t/1");
    }
}
