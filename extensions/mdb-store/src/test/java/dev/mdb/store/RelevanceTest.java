package dev.mdb.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelevanceTest {
    @ParameterizedTest
    @CsvSource({"CAFE, café", "fuels, fuel", "cache, caching", "ferries, ferry", "run, running", "燃料, 燃料を切る"})
    void caseAccentsAndEndingsDoNotCount(String query, String text) {
        List<Double> scores = scores(query, "|high water", "|" + text);
        assertThat(scores.get(0)).isZero();
        assertThat(scores.get(1)).isPositive();
    }

    @Test
    void aWordInTheTitleCountsMore() {
        List<Double> scores = scores("sail", "Motor|motor sail", "Sail|sail motor");
        assertThat(scores.get(1)).isGreaterThan(scores.get(0));
    }

    @Test
    void aCommonWordCountsLittleEvenInATitle() {
        List<Double> scores = scores("the keel", "The mast|the mast", "Hull|the keel", "Deck|the deck", "Bow|the bow");
        assertThat(scores.get(1)).isGreaterThan(2 * scores.get(0));
    }

    @Test
    void charactersCountMoreInTheOrderOfTheQuery() {
        List<Double> scores = scores("京都", "|都と京", "|京都と");
        assertThat(scores.get(1)).isGreaterThan(scores.get(0));
    }

    @Test
    void anyQueryAndAnyNumberOfTextsWillDo() {
        String many = IntStream.range(0, 3000)
                .mapToObj(i -> Character.toString(0x4e00 + i))
                .collect(Collectors.joining());
        assertThat(scores(many, "|" + many).get(0)).isPositive();
        assertThat(scores("\"* (", "|tides", "|")).containsExactly(0.0, 0.0);
        assertThat(scores("tides")).isEmpty();
    }

    /** Each item is a title, a bar and a text. */
    private static List<Double> scores(String query, String... items) {
        return Relevance.scores(
                query, List.of(items), item -> item.split("\\|", -1)[0], item -> item.split("\\|", -1)[1]);
    }
}
