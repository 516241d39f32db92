package dev.mdb.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.Mark;
import dev.mdb.bundle.NodeTree;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.policy.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What a release stored opens in every later one. The samples never change; a new format adds a folder beside them.
 * mdb-store has the same for archives and watches, and mdb-web for crawls.
 */
class StoredFormatsTest {
    private static final Path FIRST = Path.of("src/test/resources/stored/0.1.0");
    private static final Path SECOND = Path.of("src/test/resources/stored/0.2.0");
    private static final ObjectMapper JSON = new ObjectMapper();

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
        List<String> stored = frontMatterKeys(FIRST);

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

    @Test
    void aBundleOfTheSecondReleaseLosesNothing() throws IOException {
        Bundle bundle = Bundle.read(SECOND.resolve("bundle.json"));
        JsonNode stored = JSON.readTree(SECOND.resolve("bundle.json").toFile());
        JsonNode again = JSON.readTree(bundle.toJson());
        NodeTree tree = bundle.tree();

        assertThat(bundle.scrolled()).isTrue();
        assertThat(bundle.response().etag()).contains("\"v1\"");
        for (Mark mark : List.of(Mark.EXCLUDED, Mark.CONCEALED, Mark.CLICKABLE)) {
            assertThat(IntStream.range(0, tree.size())).as("%s", mark).anyMatch(node -> tree.hasMark(node, mark));
        }
        assertThat(again.get("page").properties())
                .containsAll(stored.get("page").properties());
        assertThat(again.get("nodes").properties())
                .containsAll(stored.get("nodes").properties());
        assertThat(again.get("strings")).isEqualTo(stored.get("strings"));
        assertThat(styles(again)).containsAll(styles(stored));
    }

    @Test
    void theFrontMatterOfTheSecondReleaseKeepsItsKeysAndTheirOrder() throws IOException {
        assertThat(secondPage().frontMatter()).containsSubsequence(frontMatterKeys(SECOND));
    }

    /** Other programs read these. The values may be corrected, but no field may go or change its type. */
    @Test
    void theJsonOfDocumentsManifestsAndChunksKeepsItsFields() throws IOException {
        Document page = secondPage();

        assertKeepsFields("document.json", page.toJson());
        assertKeepsFields("manifest.json", page.manifest().toJson());
        assertKeepsFields(
                "chunks.jsonl", page.chunks(ChunkOptions.defaults()).get(0).toJson());
    }

    private static Document secondPage() {
        return new MarkdownCompiler()
                .compile(
                        Bundle.read(SECOND.resolve("bundle.json")),
                        CompileOptions.builder().comments(true).build());
    }

    private static List<String> frontMatterKeys(Path release) throws IOException {
        return Files.readString(release.resolve("document.md"))
                .lines()
                .skip(1)
                .takeWhile(line -> !line.equals("---"))
                .map(line -> "\n" + line.substring(0, line.indexOf(':') + 2))
                .toList();
    }

    /** Each value with its style's number and its property, so that later properties do not matter. */
    private static Set<String> styles(JsonNode bundle) {
        Set<String> values = new TreeSet<>();
        for (int style = 0; style < bundle.get("styles").size(); style++) {
            for (int property = 0; property < bundle.get("style_properties").size(); property++) {
                values.add(style + " " + bundle.get("style_properties").get(property) + " "
                        + bundle.get("styles").get(style).get(property));
            }
        }
        return values;
    }

    private static void assertKeepsFields(String sample, String written) throws IOException {
        Set<String> stored = fields("", JSON.readTree(SECOND.resolve(sample).toFile()));

        assertThat(stored).as(sample).hasSizeGreaterThan(8);
        assertThat(fields("", JSON.readTree(written))).as(sample).containsAll(stored);
    }

    /** The path and type of every value. How deep a node lies in the tree is no part of its path. */
    private static Set<String> fields(String path, JsonNode value) {
        Set<String> found = new TreeSet<>(Set.of(path + " " + value.getNodeType()));
        if (value.isArray()) {
            value.forEach(item -> found.addAll(fields(path + "[]", item)));
        }
        value.properties()
                .forEach(field ->
                        found.addAll(fields(path.replace(".children[]", "") + "." + field.getKey(), field.getValue())));
        return found;
    }
}
