package dev.mdb.compiler;

import static dev.mdb.compiler.Pages.PROSE;
import static dev.mdb.compiler.Pages.URL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Chunk;
import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Scope;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a chunk needs in order to be cited: its anchor, range, id and path. */
class ChunksTest {
    @Test
    void aHeadingHasTheIdThatThePageGivesIt() {
        Document page = page("""
                <h1>T</h1>
                <h2 id="own">A</h2><p>a</p>
                <section id="section"><span id="old"></span><h2>B</h2><p>b</p></section>
                <h2><span id="inside">C</span></h2><p>c</p>
                <a name="named"></a><h2>D</h2><p>d</p>
                <section id="method.get"><span>1.70</span><h2>E</h2></section><p>e</p>
                <h2 id="of(T) é%">F</h2><p>f</p>""");

        assertThat(page.outline().subList(1, 7))
                .extracting(heading -> heading.anchor().orElseThrow())
                .containsExactly("own", "section", "inside", "named", "method.get", "of%28T%29%20%C3%A9%25");
        assertThat(page.toJson()).contains("\"anchor\":\"method.get\"");
    }

    @Test
    void aHeadingWithNoUsableIdHasATextFragment() {
        Document page = page("""
                <h1 id="twice">T</h1><p>First words.</p>
                <h2 id="twice">Set-up, again</h2><p>Run it once more today.</p>
                <h2 id=":r1:">Last</h2>""");

        assertThat(page.outline())
                .extracting(heading -> heading.anchor().orElseThrow())
                .containsExactly(
                        "twice", ":~:text=Set%2Dup%2C%20again,-Run%20it%20once", ":~:text=once%20more%20today.-,Last");
    }

    @Test
    void aChunkInsideASectionQuotesWordsThatComeNowhereEarlier() {
        List<Chunk> chunks = cut(
                "<h1 id=t>T</h1><p>" + PROSE + "</p><p>" + PROSE + "</p><p>Slack water comes between them.</p>", 210);

        assertThat(chunks.get(0).url()).isEqualTo(URL + "#t");
        assertThat(chunks.get(1).markdown()).startsWith(PROSE.strip());
        assertThat(chunks.get(1).url()).isEqualTo(URL + "#t:~:text=Slack%20water%20comes%20between%20them.");
    }

    @Test
    void aRouteStaysInTheAddress() {
        String address = "https://example.com/#/guide";
        Document page = Pages.COMPILER.compile(
                dev.mdb.bundle.Bundle.builder(address)
                        .tree(Pages.builder("<h1 id=t>Guide</h1><p>Read it.</p>")
                                .build()
                                .tree())
                        .build(),
                CompileOptions.builder().scope(Scope.ALL).build());

        assertThat(page.chunks(ChunkOptions.defaults()).get(0).url()).isEqualTo(address + ":~:text=Guide,-Read%20it.");
    }

    @Test
    void anEntryStartsAChunkAndIsNamedInItsPath() {
        List<Chunk> chunks = cut("""
                <h1 id=t>T</h1><p>Intro.</p>
                <dl><dt id=str>class str</dt><dd><p>Text.</p>
                  <dl><dt id=find>find(x)</dt><dt>find(x, y)</dt><dd><p>%s</p><p>%s</p></dd></dl>
                  <p>More on text.</p></dd></dl>
                <p>Outro.</p>""".formatted(PROSE, PROSE), 200);

        assertThat(chunks)
                .extracting(chunk -> String.join(" > ", chunk.headingPath()))
                .containsExactly(
                        "T",
                        "T > class str",
                        "T > class str > find(x); find(x, y)",
                        "T > class str > find(x); find(x, y)",
                        "T > class str",
                        "T");
        assertThat(chunks.get(2).url()).isEqualTo(URL + "#find");
        assertThat(chunks.get(3).url()).startsWith(URL + "#find:~:text=");
    }

    @Test
    void noSizePartsATermOrASignatureFromItsDescription() {
        String html = "<h1>T</h1>"
                + IntStream.range(0, 5)
                        .mapToObj(i -> "<dl><dt>Term</dt><dd>" + "word ".repeat(3 + 11 * i)
                                + "</dd></dl><p><code>sig()</code></p><p>" + "text ".repeat(40 - 7 * i) + "</p>")
                        .collect(Collectors.joining());
        Document page = page(html);

        for (int size = 30; size < 400; size += 7) {
            int most = size;
            assertThat(page.chunks(options(size))).allSatisfy(chunk -> {
                assertThat(chunk.markdown()).doesNotEndWith("**Term**").doesNotEndWith("`sig()`");
                assertThat(chunk.size()).isLessThanOrEqualTo(most);
                if (chunk.markdown().startsWith("word")) {
                    assertThat(chunk.headingPath()).containsExactly("T", "Term");
                }
            });
        }
    }

    @Test
    void theRangeIsTheChunksPlaceInTheBody() {
        Document page = page("<h1>T</h1><ul>" + "<li>An item of some length</li>".repeat(6)
                + "</ul><blockquote>Quoted</blockquote><h2>U</h2><table><tr><th>Day</th><th>Tide</th></tr>"
                + "<tr><td>Monday</td><td>high at noon</td></tr>".repeat(5) + "</table>");
        List<Chunk> chunks = page.chunks(options(90));

        assertThat(chunks)
                .hasSizeGreaterThan(3)
                .allSatisfy(chunk -> assertThat(page.body().substring(chunk.start(), chunk.end()))
                        .isEqualTo(chunk.markdown().replaceFirst("^\\| Day.*\n.*\n", "")));
    }

    @Test
    void aHugeHeaderIsRepeatedOnlyWhereItFitsInAChunk() {
        Document page = page("<h1>T</h1><table><tr><th>Day</th><th>" + "Height of the tide ".repeat(150) + "</th></tr>"
                + "<tr><td>Monday</td><td>high at noon</td></tr>".repeat(400) + "</table>");

        List<String> small =
                page.chunks(options(500)).stream().map(Chunk::markdown).toList();
        assertThat(small).filteredOn(chunk -> chunk.contains("Height")).hasSize(1);
        assertThat(String.join("", small).split("Monday", -1)).hasSize(401);
        assertThat(small.subList(2, small.size()))
                .hasSizeBetween(20, 30)
                .allSatisfy(
                        chunk -> assertThat(chunk).hasSizeLessThanOrEqualTo(500).matches("(?s)[| ]+\n[-| ]+\n.*"));
        assertThat(page.chunks(options(5_000)))
                .hasSizeGreaterThan(3)
                .allMatch(chunk -> chunk.markdown().contains("Height"));
    }

    @Test
    void shortRowsUnderAHeaderOfManyColumnsShareChunksThatFit() {
        Document page = page("<h1>T</h1><table><tr>" + "<th>Height of the tide</th>".repeat(300) + "</tr>"
                + "<tr><td>Monday</td><td>high at noon</td></tr>".repeat(400) + "</table>");

        List<String> chunks =
                page.chunks(options(500)).stream().map(Chunk::markdown).toList();

        assertThat(String.join("", chunks).split("Monday", -1)).hasSize(401);
        assertThat(chunks.subList(2, chunks.size()))
                .hasSizeBetween(20, 30)
                .allSatisfy(chunk -> assertThat(chunk).hasSizeLessThanOrEqualTo(500));
    }

    @Test
    void anIdLastsAsLongAsTheTextAndIsNeverShared() {
        String same = "<h2>Same</h2><p>Same text.</p>";
        List<Chunk> before = cut("<h1>T</h1><p>One.</p>" + same + same, 500);
        List<Chunk> after = cut("<h1>New</h1><p>One, and more.</p>" + same + same, 500);

        assertThat(before)
                .extracting(chunk -> UUID.fromString(chunk.id()))
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(after.get(0).id()).isNotEqualTo(before.get(0).id());
        assertThat(after.subList(1, 3))
                .extracting(Chunk::id)
                .containsExactly(before.get(1).id(), before.get(2).id());
        assertThat(before.get(1).withSource(URL + "#place").id())
                .isEqualTo(before.get(1).id());
        assertThat(before.get(1).withSource(URL + "/other").id())
                .isNotEqualTo(before.get(1).id());
    }

    @Test
    void aChunkOfAFeedQuotesWordsOfOneBlock() {
        StringBuilder html = new StringBuilder("<h1>News</h1>");
        for (String name : List.of("Harbour", "Lighthouse", "Slipway", "Boathouse", "Breakwater", "Shipyard")) {
            html.append("<article><h2><a href=/%1$s>%1$s opens again today</a></h2><p>By the %1$s desk</p></article>"
                    .formatted(name));
        }
        Document feed = Pages.compile(html.toString(), Scope.MAIN);
        assertThat(feed.body()).contains(" — By the Shipyard desk");
        assertThat(feed.chunks(options(120)))
                .last()
                .extracting(Chunk::url)
                .asString()
                .endsWith(":~:text=Shipyard%20opens%20again%20today");
    }

    private static Document page(String html) {
        return Pages.compile(html, Scope.ALL);
    }

    private static List<Chunk> cut(String html, int characters) {
        return page(html).chunks(options(characters));
    }

    private static ChunkOptions options(int characters) {
        return ChunkOptions.builder()
                .maxSize(characters)
                .counter(String::length)
                .build();
    }
}
