package dev.mdb.mcp.excerpt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.Document;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutlineTest {
    private static final Document PAGE = Samples.page(
            "# Boats <b>",
            "## Sail",
            "Wind drives it.[^1]",
            "### Care",
            "Dry the canvas.",
            "## Motor",
            "`static motor.start(key)`",
            "`motor.go()`",
            "Turns the propeller.",
            "`motor.stop()`",
            "Cuts the fuel at the café. 燃料を止める。",
            "### Care",
            "Change the oil.",
            "[^1]: If there is any.");
    private final Outline outline = new Outline(PAGE);

    @Test
    void aSectionHasItsSubsectionsFootnotesAndEscapedPath() {
        assertThat(outline.blocksOf(" ## SAIL"))
                .containsExactly(
                        "> In: Boats \\<b>",
                        "## Sail",
                        "Wind drives it.[^1]",
                        "### Care",
                        "Dry the canvas.",
                        "[^1]: If there is any.");
    }

    @Test
    void aRepeatedHeadingGivesAllUnlessAPathChooses() {
        assertThat(outline.blocksOf("Care")).contains("Dry the canvas.", "Change the oil.");
        assertThat(outline.blocksOf("Motor > Care"))
                .containsExactly("> In: Boats \\<b> > Motor", "### Care", "Change the oil.");
    }

    @Test
    void entriesInARowShareTheirDescription() {
        for (String name : List.of("motor.start", "static motor.start", "`motor.start()`", "motor.go")) {
            assertThat(outline.blocksOf(name))
                    .endsWith("`static motor.start(key)`", "`motor.go()`", "Turns the propeller.");
        }
        assertThatThrownBy(() -> outline.blocksOf("stop")).hasMessageContaining("try \"motor.stop\"");
    }

    @Test
    void aLongOutlineLosesItsEntriesAndThenItsDeepestHeadings() {
        assertThat(OutlineListing.of(PAGE, "", 8).texts())
                .singleElement()
                .asString()
                .contains("\n  static motor.start | motor.go | motor.stop\n### Care");
        List<String> shorter = OutlineListing.of(PAGE, "", 4).texts();
        assertThat(shorter.get(0)).contains("## Sail", "## Motor").doesNotContain("Care", "motor.go");
        assertThat(shorter.get(1)).contains("3 of 8");
    }

    @Test
    void aQueryIgnoresCaseAccentsAndEndings() {
        for (String query : List.of("CAFE", "cut fuels", "燃料")) {
            assertThat(Passages.best(outline, "", query)).hasSize(3).contains("`motor.stop()`");
        }
        assertThat(Passages.best(outline, "Sail", "care"))
                .contains("Dry the canvas.")
                .doesNotContain("Change the oil.");
        assertThat(Passages.best(outline, "", "anchor")).isEmpty();
    }

    @Test
    void addressesAreNotSearchedAndCodeCitesNoFootnote() {
        Outline page = new Outline(Samples.page(
                "# Knots",
                "See [the bowline](https://a.example/a_(hitch)) and ![a reef](r.png), or `[^1]`.",
                "[^1]: Note"));
        assertThat(Passages.best(page, "", "hitch")).isEmpty();
        assertThat(Passages.best(page, "", "reef")).hasSize(2).doesNotContain("[^1]: Note");
    }

    @Test
    void aQueryTakesOnlySomeRowsOfALongTableUnderItsHeader() {
        String table = IntStream.range(0, 2000)
                .mapToObj(row -> "| port" + row + " | 3 m |")
                .collect(Collectors.joining("\n", "| Port | Range |\n| --- | --- |\n", ""));
        List<String> best = Passages.best(new Outline(Samples.page("# Ports", table)), "", "port1500");
        assertThat(best).hasSize(2).startsWith("> In: Ports");
        assertThat(best.get(1))
                .startsWith("| Port | Range |\n| --- | --- |\n| port1")
                .contains("port1500")
                .hasSizeLessThan(2500);
    }
}
