package dev.mdb.compiler.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class CluesTest {
    private static final List<String> EXPRESSIONS = List.of(
            "ab?c",
            "a(?:b|cc)a",
            "(?:ab|c)?ba",
            "a(?!bb)c",
            "(?<!ab)c",
            "[ab]{2}c",
            "b[^]a]c",
            "a\\dbc",
            "(ab)+c",
            "é\\p{L}a|bb",
            "a(?:|bb)c",
            "c*",
            "^a.b$",
            "(?i:ab)c");

    @Property(tries = 3000, seed = "1")
    void noMatchIsMissed(@ForAll @Chars({'a', 'b', 'c', 'B', 'É', '1'}) @StringLength(max = 6) String text) {
        for (String expression : EXPRESSIONS) {
            if (Pattern.compile("(?iu)" + expression).matcher(text).find()) {
                assertThat(new Clues(List.of(expression)).areIn(text))
                        .as(expression)
                        .isTrue();
            }
        }
    }

    @Test
    void aTextWithoutThePlainWordsIsRefused() {
        Clues clues = new Clues(List.of("pay[-_]?wall", "(?<!p)review(?!ed)", "(?:written|posted)\\sby", "文"));

        assertThat(List.of("site-header", "pay here", "by", "")).noneMatch(clues::areIn);
        assertThat(List.of("PayWall", "reviews", "Posted by", "文")).allMatch(clues::areIn);
    }
}
