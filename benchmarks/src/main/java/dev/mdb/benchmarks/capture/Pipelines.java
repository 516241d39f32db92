package dev.mdb.benchmarks.capture;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.vladsch.flexmark.html2md.converter.FlexmarkHtmlConverter;
import dev.mdb.bundle.StyleProperty;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.internal.pool.WarmUp;
import dev.mdb.spi.BackendSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import net.dankito.readability4j.Readability4J;

/** What a warm fetch is set against. As with mdb, each page has a new browser context. Not thread-safe. */
final class Pipelines implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofMinutes(1);
    private static final Map<String, ?> VIEWPORT =
            Map.of("width", 1280, "height", 900, "deviceScaleFactor", 1, "mobile", false);
    private static final Map<String, ?> SNAPSHOT = Map.of(
            "computedStyles",
            Stream.of(StyleProperty.values()).map(StyleProperty::cssName).toList(),
            "includePaintOrder",
            true);

    private final FlexmarkHtmlConverter flexmark =
            FlexmarkHtmlConverter.builder().build();
    private final Playwright playwright;
    private final Browser driven;
    private final CdpBrowser bare;

    Pipelines() {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        try {
            driven = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(CdpBrowser.executable(BackendSettings.defaults()))
                            .setArgs(List.of(Site.LOOPBACK_ONLY)));
            bare = CdpBrowser.launch(BackendSettings.defaults());
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    String browserVersion() {
        return bare.version();
    }

    CdpTab openBareTab() {
        CdpTab tab = bare.openIsolatedTab();
        tab.call("Page.enable", Map.of(), LIMIT);
        tab.call("Emulation.setDeviceMetricsOverride", VIEWPORT, LIMIT);
        return tab;
    }

    /** A tab that has shown and read the very sample that mdb's idle tab has. */
    CdpTab openWarmTab() {
        return WarmUp.of(openBareTab())
                .orTimeout(LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    /** The floor: the reply has arrived, and nothing has been made of it. */
    static CdpValue navigateAndSnapshot(CdpTab tab, String url) {
        CompletableFuture<CdpValue> loaded = new CompletableFuture<>();
        tab.on("Page.loadEventFired", loaded::complete);
        tab.call("Page.navigate", Map.of("url", url), LIMIT);
        loaded.orTimeout(LIMIT.toSeconds(), TimeUnit.SECONDS).join();
        return tab.call("DOMSnapshot.captureSnapshot", SNAPSHOT, LIMIT);
    }

    BrowserContext openPlaywrightContext() {
        return driven.newContext(new Browser.NewContextOptions().setViewportSize(1280, 900));
    }

    String navigateAndConvert(Page page, String url) {
        page.navigate(url);
        return convert(page.content(), url);
    }

    String convert(String html, String url) {
        String article = new Readability4J(url, html).parse().getContent();
        return flexmark.convert(Objects.requireNonNullElse(article, ""));
    }

    @Override
    public void close() {
        try (playwright;
                bare) {
            driven.close();
        }
    }
}
