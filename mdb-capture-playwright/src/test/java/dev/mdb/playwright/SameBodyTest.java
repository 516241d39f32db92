package dev.mdb.playwright;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.cdp.CdpBackend;
import dev.mdb.contract.CaptureBackendContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SameBodyTest {
    private static final CaptureOptions SCROLL =
            CaptureOptions.builder().scroll(true).build();

    @AutoClose
    private static final Mdb CDP = Mdb.builder()
            .backend("cdp")
            .sharedContext(true)
            .captureOptions(SCROLL)
            .build();

    // Chosen by its priority.
    @AutoClose
    private static final Mdb PLAYWRIGHT =
            Mdb.builder().sharedContext(true).captureOptions(SCROLL).build();

    static List<Path> cases() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("../benchmarks/src/test/resources/cases"))) {
            return folders.filter(Files::isDirectory).sorted().toList();
        }
    }

    @Test
    void theFlagsOfAnotherBackendReachTheBrowser() {
        CdpBackend flagged = CdpBackend.builder()
                .browserFlags(List.of("--user-agent=Harbour"))
                .build();
        try (Mdb mdb = Mdb.builder().backend(PlaywrightBackend.of(flagged)).build()) {
            Target page = Target.html("<script>document.write(navigator.userAgent)</script>", "http://localhost/");
            Bundle bundle = mdb.capture(page);
            assertThat(bundle.backend()).isEqualTo("playwright");
            assertThat(CaptureBackendContract.text(bundle)).isEqualTo("Harbour");
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void bothBackendsGiveTheSameBody(Path folder) {
        Target page = Target.file(folder.resolve("page.html"));
        CompletableFuture<Document> direct = CDP.fetchAsync(page);
        Bundle bundle = PLAYWRIGHT.capture(page);
        assertThat(bundle.backend()).isEqualTo("playwright");
        assertThat(PLAYWRIGHT.compile(bundle).body())
                .isNotBlank()
                .isEqualTo(direct.join().body());
    }
}
