package dev.mdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.ResponseHeaders;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.CaptureFeature;
import dev.mdb.spi.PageCapturer;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CaptureValuesTest {
    private static final Target PAGE = Target.url("https://harbour.example/");
    private static final CaptureOptions SCROLL =
            CaptureOptions.builder().scroll(true).build();

    @Test
    void optionsDifferByWhatIsTypedAndNeverShowIt() {
        CaptureOptions one = acting(
                PageAction.type("Password", "first-secret"), PageAction.submit(Map.of("pin", "other-secret"), ""));
        CaptureOptions other = acting(
                PageAction.type("Password", "second-secret"), one.actions().get(1));

        assertThat(one).isNotEqualTo(other).isEqualTo(one.toBuilder().build());
        assertThat(one.toString())
                .contains("type into \"Password\"", "submit [pin]")
                .doesNotContain("secret");
    }

    @Test
    void valuesThatNoBrowserTakesAreRefused() {
        CaptureOptions.Builder options = CaptureOptions.builder();
        List<Runnable> mistakes = List.of(
                () -> PageAction.click("css= "),
                () -> PageAction.type("Note", "x".repeat(10_001)),
                () -> PageAction.pause(Duration.ofHours(1)),
                () -> Viewport.of(0, 500),
                () -> options.actions(Collections.nCopies(101, PageAction.expandAll())),
                () -> options.locale(Locale.ROOT),
                () -> options.timeZone(ZoneId.of("+05:30")),
                () -> options.userAgent("one\r\nX-Other: two"));
        mistakes.forEach(mistake -> assertThatIllegalArgumentException().isThrownBy(mistake::run));
    }

    @Test
    void aBackendThatDeclaresNothingIsRefusedOnlyWhatIsNew() {
        try (Mdb mdb = with(Optional.empty())) {
            assertThat(mdb.capture(PAGE, SCROLL).url()).isEqualTo(PAGE.url());
            assertThatThrownBy(() -> mdb.capture(PAGE, acting(PageAction.expandAll())))
                    .hasMessageContaining("the plain backend cannot act in a page");
        }
    }

    @Test
    void aBackendThatDeclaresIsRefusedAllElse() {
        try (Mdb mdb = with(Optional.of(Set.of(CaptureFeature.ACTIONS)))) {
            assertThat(mdb.capture(PAGE, acting(PageAction.expandAll())).url()).isEqualTo(PAGE.url());
            assertThatThrownBy(() -> mdb.capture(PAGE, SCROLL)).hasMessageContaining("cannot scroll");
        }
    }

    @Test
    void aResponseKeepsOnlyItsFourHeadersAndReadsTheDelay() {
        Instant now = Instant.parse("2024-03-05T10:00:00Z");
        ResponseHeaders response = ResponseHeaders.of(
                Map.of("Retry-After", "Tue, 05 Mar 2024 10:01:00 GMT", "Set-Cookie", "a=b", "ETag", "\u001b[2J\u00e9"));

        assertThat(response.asMap()).containsOnlyKeys("retry-after");
        assertThat(response.retryDelay(now)).contains(Duration.ofMinutes(1));
        assertThat(response.retryDelay(now.plusSeconds(99))).contains(Duration.ZERO);
        assertThat(ResponseHeaders.of(Map.of("retry-after", "7")).retryDelay(now))
                .contains(Duration.ofSeconds(7));
        assertThat(ResponseHeaders.of(Map.of("retry-after", "soon")).retryDelay(now))
                .isEmpty();
    }

    private static CaptureOptions acting(PageAction... actions) {
        return CaptureOptions.builder().actions(List.of(actions)).build();
    }

    private static Mdb with(Optional<Set<CaptureFeature>> features) {
        CaptureBackend backend = new CaptureBackend() {
            @Override
            public String name() {
                return "plain";
            }

            @Override
            public Optional<Set<CaptureFeature>> features() {
                return features;
            }

            @Override
            public PageCapturer open(BackendSettings settings) {
                return request -> Bundle.builder(request.target().url()).build();
            }
        };
        return Mdb.builder().compiler(new StandIns.Compiler()).backend(backend).build();
    }
}
