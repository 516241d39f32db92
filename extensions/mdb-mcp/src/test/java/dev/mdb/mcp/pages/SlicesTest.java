package dev.mdb.mcp.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.Scope;
import dev.mdb.mcp.excerpt.Samples;
import dev.mdb.mcp.excerpt.Text;
import dev.mdb.mcp.excerpt.Text.Budget;
import dev.mdb.mcp.excerpt.Tokens;
import dev.mdb.mcp.pages.Slices.View;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class SlicesTest {
    private static final Budget SMALL = new Budget(45, Integer.MAX_VALUE);
    private static final String[] BLOCKS = {"The first block.", "The second block.", "The third block."};
    private static final String FIRST = "---\nretrieved: \"noon\"\n---\n\nThe first block.\n\n";
    private static final String REST = "The second block.\n\nThe third block.\n";

    private long now;
    private final Slices slices = new Slices(() -> now);

    private String read(String source, int start, Document live) {
        return slices.read(
                View.of(source, CaptureOptions.defaults(), Scope.MAIN), start, SMALL, () -> Text.of(live), "go on at");
    }

    @Provide
    Arbitrary<List<String>> blocks() {
        return Arbitraries.of("a", "word ", "🌊", "漢", "line\nb")
                .list()
                .ofMinSize(1)
                .ofMaxSize(30)
                .map(bits -> String.join("", bits))
                .list()
                .ofMaxSize(12);
    }

    @Property(seed = "7", tries = 300)
    void slicesJoinKeepToTheBudgetAndCutOnlyBlocksThatCannotFit(
            @ForAll("blocks") List<String> blocks,
            @ForAll @IntRange(min = 1, max = 200) int chars,
            @ForAll @IntRange(min = 2, max = 100) int tokens) {
        Document page = Samples.page(blocks.toArray(String[]::new));
        Text text = Text.of(page);
        StringBuilder joined = new StringBuilder();
        for (int start = 0; joined.length() < page.markdown().length(); ) {
            Text.Slice slice = text.slice(start, new Budget(chars, tokens));
            assertThat(slice.text().codePoints().count()).isBetween(1L, (long) chars);
            assertThat(Tokens.count(slice.text())).isLessThanOrEqualTo(tokens);
            assertThat(new String(slice.text().getBytes(UTF_8), UTF_8)).isEqualTo(slice.text());
            int end = joined.append(slice.text()).length() - text.head().length();
            page.blocks().stream()
                    .filter(block -> block.start() < end && end < block.end())
                    .map(block -> page.body().substring(block.start(), block.end()) + "\n\n")
                    .forEach(cut -> assertThat(cut.codePoints().count() > chars || Tokens.count(cut) > tokens)
                            .isTrue());
            start = slice.end();
        }
        assertThat(joined).hasToString(page.markdown());
    }

    @Example
    void aWholeAnswerKeepsToItsTokens() {
        Document page = Samples.page(IntStream.range(0, 400)
                .mapToObj(i ->
                        "[`str.f" + i + "(x, /)`](https://a.example/3.11/x.html#f" + i + ") gives <|endoftext|> 漢字.")
                .toArray(String[]::new));
        for (int limit : List.of(100, 333, 5_000)) {
            for (int start : List.of(0, 1_000)) {
                View view = View.of(limit + "/" + start, CaptureOptions.defaults(), Scope.MAIN);
                String answer = slices.read(view, start, new Budget(80_000, limit), () -> Text.of(page), "go on at");
                assertThat(answer).contains("[Cut at");
                assertThat(Tokens.count(answer)).isBetween(limit - 45, limit);
            }
        }
    }

    @Example
    void aReadingGoesOnInItsOwnCapture() {
        assertThat(read("a", 0, Samples.page(BLOCKS)))
                .isEqualTo(FIRST + "\n[Cut at character 45 of 81; go on at start_char=45]");
        assertThat(read("a", 45, Samples.page("Changed."))).isEqualTo(REST);
    }

    @Example
    void anUnchangedPageStandsInForAnExpiredCapture() {
        read("a", 0, Samples.page(BLOCKS));
        now += Slices.LIFETIME.toNanos();
        assertThat(read("a", 45, Samples.retrieved("a quarter past twelve", BLOCKS)))
                .isEqualTo(REST);
    }

    @Example
    void aChangedPageDoesNot() {
        read("a", 0, Samples.page(BLOCKS));
        now += Slices.LIFETIME.toNanos();
        assertThatThrownBy(() -> read("a", 45, Samples.page(BLOCKS[0], "Another second block.")))
                .hasMessageContainingAll("expired", "has changed", "start_char=0");
    }

    @Example
    void theOldestTextMakesRoom() {
        read("a", 0, Samples.page(BLOCKS));
        read("b", 0, Samples.page("x".repeat(Slices.MAX_CHARS)));
        assertThatThrownBy(() -> read("a", 45, Samples.page("Changed."))).hasMessageContaining("expired");
    }

    @Example
    void aSliceOfAnUnknownReadingSaysSo() {
        Document page = Samples.page(BLOCKS);
        assertThat(read("a", 45, page))
                .startsWith("> No earlier slice")
                .contains(page.hash())
                .endsWith(REST);
        assertThatThrownBy(() -> read("a", 82, page)).hasMessageContaining("81 characters");
    }
}
