package dev.mdb.reader.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.engine.Environment;
import dev.mdb.reader.Desk;
import dev.mdb.reader.PlainPrinter;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Passage;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.Span;
import java.nio.file.Path;
import java.util.Comparator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    private static final Environment USER = Desk.user(Path.of("."));

    private static String plain(String markdown, int width) {
        return PlainPrinter.forFile(Page.of("", "", markdown), Look.of(width, true, USER), USER);
    }

    @Test
    void blocksKeepTheirShape() {
        assertThat(plain("""
                # Tides

                High water is at *six*, says the [table](https://t.example/).[^1]

                > Leave a margin under the keel, always.
                >
                > - Really

                9. Nine
                10. Ten
                    - Inside

                ```c
                \tif (tide) wait(for_it, all_day);
                ```

                [^1]: Almanac
                """, 28)).isEqualTo("""
                Tides
                ━━━━━━━━━━━━━━━━━━━━━━━━━━━━

                High water is at six, says
                the table.[1]

                ┃ Leave a margin under the
                ┃ keel, always.
                ┃
                ┃ • Really

                 9. Nine
                10. Ten
                    ◦ Inside

                │     if (tide) wait(for_it,
                ┆  all_day);

                [1] Almanac
                """);
    }

    @Test
    void whatTheCompilerEscapesOrWritesAsHtmlIsReadBack() {
        assertThat(plain(
                        "\\*a\\* &lt;b> H<sub>2</sub>O x<sup>n+1</sup> <em>c</em> $a_1 * b_2 * \\{c\\}$ \\$5 or $6",
                        80))
                .isEqualTo("*a* <b> H₂O x^(n+1) c a_1 * b_2 * \\{c\\} $5 or $6\n");
    }

    @Test
    void tasksShowTheirBoxes() {
        assertThat(plain("- [x] Sail\n- [ ] Motor", 40)).isEqualTo("• [x] Sail\n• [ ] Motor\n");
    }

    @Test
    void aListWhoseItemsWrapGetsBlankLines() {
        String list = "- one two three four five six\n- one two three four five six\n";
        assertThat(plain(list, 40).lines()).hasSize(2);
        assertThat(plain(list, 20).lines()).hasSize(5).element(2).isEqualTo("");
    }

    @Test
    void tablesAlignByCellsAndNotByCharacters() {
        assertThat(plain("| Port | cm |\n|---|--:|\n| 東京 | 198 |\n| 🌊e\u0301 | 7 |\n| `a\\|b` | 1<br>22 |", 40))
                .isEqualTo("Port   cm\n────  ───\n東京  198\n\n🌊e\u0301     7\n\na|b     1\n       22\n");
    }

    @Test
    void aTableWrapsItsCellsAndThenStacksThem() {
        String table = "| Harbour | Depth | Remarks |\n|---|---|---|\n| Saltmarsh | two metres | dries at springs |";
        assertThat(plain(table, 32)).endsWith("Saltmarsh  two        dries at\n           metres     springs\n");
        assertThat(plain(table, 25)).isEqualTo("Harbour  Saltmarsh\nDepth    two metres\nRemarks  dries at springs\n");
    }

    @Test
    void japaneseBreaksAnywhereButBeforeAStop() {
        assertThat(plain("満潮は六時です。干潮は正午です。", 14)).isEqualTo("満潮は六時で\nす。干潮は正午\nです。\n");
    }

    @ParameterizedTest
    @CsvSource({"abc,3", "東京,4", "한글,4", "🌊,2", "👨\u200d👩\u200d👧,2", "🇯🇵,2", "e\u0301,1", "ｱｲ,2"})
    void widths(String text, int cells) {
        assertThat(Cells.width(text)).isEqualTo(cells);
    }

    @Test
    void theColumnIsCentredAndColourCanBeTurnedOff() {
        Page page = Page.of("", "", "[a](https://a.example/)");
        assertThat(PlainPrinter.forTerminal(page, Look.of(40, true, USER), 100, USER))
                .isEqualTo(" ".repeat(30) + "\033[0;4;36ma\033[0m\n");
        Environment grey = Desk.user(Path.of("."), "NO_COLOR", "1");
        assertThat(PlainPrinter.forTerminal(page, Look.of(40, false, grey), 100, grey))
                .isEqualTo("\033[0;4ma\033[0m\n");
    }

    @Provide
    Arbitrary<String> markdown() {
        return Arbitraries.of(
                        "word",
                        " ",
                        "\n",
                        "\n\n",
                        "# ",
                        "> ",
                        "- ",
                        "1. ",
                        "```\n",
                        "`",
                        "*",
                        "|",
                        "\n|-|-|\n",
                        "<br>",
                        "[",
                        "](http://a/)",
                        "![",
                        "[^1]",
                        "[^1]: ",
                        "$",
                        "\\",
                        "<sup>",
                        "</sup>",
                        "2",
                        "東京",
                        "🌊",
                        "\t",
                        "\r",
                        "\033[2J",
                        "&#27;]0;x&#7;",
                        "\u009b",
                        "&#155;",
                        "\u202e",
                        "\ud800",
                        "\u0301")
                .list()
                .ofMaxSize(60)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 600, seed = "9")
    void noTextSteersTheTerminalOrLeavesTheColumn(
            @ForAll("markdown") String markdown, @ForAll @IntRange(min = 20, max = 60) int width) {
        String text = plain(markdown, width);
        assertThat(text).doesNotContainPattern("[\\p{Cc}\\p{Cs}\\u202e&&[^\\n]]");
        assertThat(text.lines()).allMatch(line -> Cells.width(line) <= width);
    }

    @Property(tries = 400, seed = "9")
    void atEveryWidthEachLetterIsOnTheLineThatItsOffsetLeadsTo(
            @ForAll("markdown") String markdown, @ForAll @IntRange(min = 1, max = 60) int columns) {
        Prose prose = Page.of("", "", "[first](http://a/) " + markdown).prose();
        Layout layout = new Layout(prose, Look.of(0, true, USER).on(columns));
        assertThat(layout.lines()).isSortedAccordingTo(Comparator.comparingInt(Line::offset));
        for (Passage passage : prose.passages()) {
            for (int at = passage.span().start(); at < passage.span().end(); at++) {
                if (Character.isLetter(prose.text().charAt(at)) && passage.kind() != Passage.Kind.TABLE) {
                    assertThat(layout.lines().get(layout.lineOf(at)).shows(new Span(at, at + 1)))
                            .isTrue();
                }
            }
        }
    }
}
