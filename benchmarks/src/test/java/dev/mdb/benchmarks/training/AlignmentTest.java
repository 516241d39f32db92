package dev.mdb.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.benchmarks.corpus.WordScore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AlignmentTest {
    private static float[] shares(String truth, String... leaves) {
        return Alignment.shares(Stream.of(leaves).map(WordScore::words).toList(), truth);
    }

    @Test
    void ofTwoCopiesTheOneInTheLongerRunIsContent() {
        assertThat(shares(
                        "Tides of the north\nThey come twice a day.",
                        "Tides of the north",
                        "Home",
                        "Tides of the north",
                        "They come twice a day."))
                .containsExactly(0, 0, 1, 1);
    }

    @Test
    void aShortLineGoesToTheNearestEqualLeaf() {
        assertThat(shares(
                        "The first post is this one\nAda\nThe reply is this other",
                        "Ada",
                        "Log in to read more",
                        "The first post is this one",
                        "Like",
                        "Ada",
                        "Member",
                        "The reply is this other"))
                .containsExactly(0, 0, 1, 0, 1, 0, 1);
    }

    @Test
    void aLeafMayBePartlyContent() {
        assertThat(shares("one two three", "one two three read more here")).containsExactly(0.5f);
    }
}
