package dev.mdb.playwright;

import static dev.mdb.contract.CaptureBackendContract.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.contract.TestSite;
import dev.mdb.spi.BackendSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class PlaywrightCaptureTest {
    private static final String STATE =
            "[document.documentElement.outerHTML, scrollY, document.activeElement.id, Object.keys(window).length].join()";

    @AutoClose
    private static final TestSite SITE = TestSite.start();

    private static Playwright playwright;
    private static Browser browser;

    @BeforeAll
    static void launch() {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(CdpBrowser.executable(BackendSettings.defaults()))
                        .setArgs(List.of("--site-per-process")));
    }

    @AfterAll
    static void close() {
        playwright.close();
    }

    @Test
    void recordsThePageAsTheCallerLeftItAndDoesNotDisturbIt() {
        String frame = TestSite.at("frame.localhost", SITE.page("<p>Framed"));
        String url = SITE.page("""
                <!doctype html><button onclick="this.textContent = 'Clicked'">Click</button><iframe src=%s></iframe>
                <div style='height: 500px'></div><input id=field type=password><div style='height: 9000px'></div>
                <style>section {content-visibility: auto}</style><section>Far below</section>""".formatted(frame));
        try (Page page = browser.newPage()) {
            page.navigate(url);
            page.click("button");
            page.fill("#field", "typed-secret");
            page.evaluate("scrollTo(0, 300)");
            Object before = page.evaluate(STATE);

            Bundle bundle = PlaywrightCapture.capture(page);

            assertThat(text(bundle)).isEqualTo("Clicked Framed Far below");
            assertThat(bundle.status()).isEqualTo(200);
            assertThat(bundle.mode()).isEqualTo(CaptureMode.AUTHENTICATED);
            assertThat(bundle.toJson()).doesNotContain("typed-secret");
            assertThat(page.evaluate(STATE)).isEqualTo(before);
            assertThat(page.inputValue("#field")).isEqualTo("typed-secret");
            assertThat(SITE.requestsFor(url)).hasSize(1);
        }
    }

    @Test
    void aHungPageIsATimeoutAndAClosedOneABadTarget() {
        Page page = browser.newPage();
        String spinning = SITE.page("");
        page.navigate(SITE.page("<p>Text"));
        page.evaluate("url => { setTimeout(() => { navigator.sendBeacon(url); for (;;); }) }", spinning);
        page.waitForCondition(() -> !SITE.requestsFor(spinning).isEmpty());
        CaptureOptions briefly =
                CaptureOptions.builder().timeout(Duration.ofSeconds(1)).build();
        assertThat(kindOf(() -> PlaywrightCapture.capture(page, briefly, BackendSettings.defaults())))
                .isEqualTo(Kind.TIMEOUT);
        page.close();
        assertThat(kindOf(() -> PlaywrightCapture.capture(page))).isEqualTo(Kind.BAD_TARGET);
    }

    @Test
    void anAddressGuardIsRefused() {
        BackendSettings guarded = BackendSettings.builder()
                .addressGuard((host, address, port) -> Optional.empty())
                .build();
        try (Page page = browser.newPage()) {
            assertThat(kindOf(() -> PlaywrightCapture.capture(page, CaptureOptions.defaults(), guarded)))
                    .isEqualTo(Kind.BAD_SETTING);
        }
    }

    private static Kind kindOf(Runnable call) {
        return catchThrowableOfType(MdbException.class, call::run).kind();
    }
}
