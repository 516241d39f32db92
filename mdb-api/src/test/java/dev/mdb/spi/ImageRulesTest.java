package dev.mdb.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.jpg 400w, b.jpg 1200w, c.jpg 800w | b.jpg
            a.jpg, b.jpg 1.5x                   | b.jpg
            a.jpg .5x, b.jpg                    | b.jpg
            a.jpg 1x,b.jpg 2x                   | b.jpg
            w_1,h_1/a.jpg 1x, w_2,h_2/a.jpg 2x  | w_2,h_2/a.jpg
            a.jpg ., b.jpg wide, c.jpg 1.0.0x   | a.jpg
            ' , '                               | ''
            """)
    void theLargestCandidateIsChosen(String srcset, String expected) {
        assertThat(ImageRules.largest(srcset)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"site-Logo2.png,true", "social_icons,true", "silicon.jpg,false", "iconic view,false", "s,false"})
    void onlyWholeWordsNameAnEmblem(String names, boolean expected) {
        assertThat(ImageRules.namesEmblem(names)).isEqualTo(expected);
    }
}
