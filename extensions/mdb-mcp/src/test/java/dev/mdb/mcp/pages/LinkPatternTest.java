package dev.mdb.mcp.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.Link;
import dev.mdb.mcp.tool.ToolError;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LinkPatternTest {
    private static final Link REPORT = Link.of("Über Report", "https://sea.example/2024-05-17/R.PDF");
    private static final List<Link> LINKS = List.of(REPORT, Link.of("a".repeat(100) + "!", "https://sea.example/"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ÜBER",
                "\\.pdf$",
                "(?i)report",
                "(?i:REPORT)",
                "^\\S+ [A-Z]+$",
                "\\p{L} (?P<w>R)",
                "\\d{4}(-\\d{2}){2}/[a-z]{1,100}"
            })
    void matchesTextOrAddressInAnyCase(String pattern) {
        assertThat(new LinkPattern(pattern).filter(LINKS)).containsExactly(REPORT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"^(a+)+$", "(.*a){30}z", "(?i)\u1c80", "(?i)[\u1000-\u2000]"})
    void endsOnPatternsThatHangOtherMatchers(String pattern) {
        assertThat(new LinkPattern(pattern).filter(LINKS)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"((a{1000}){1000}){1000}", "(a{900}){9}", "(", "(?!x)", "(a)\\1"})
    void refusesWhatItCannotMatch(String pattern) {
        assertThatThrownBy(() -> new LinkPattern(pattern))
                .isInstanceOf(ToolError.class)
                .hasMessageStartingWith("pattern is");
    }
}
