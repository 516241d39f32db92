package dev.mdb.cdp;

import java.util.ArrayList;
import java.util.function.BiConsumer;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.spi.BackendSettings;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The tabs of one browser that captures run in. Opening a tab, and more so a context, takes longer than loading a small
 * page, so they are opened and set up ahead of need. Thread-safe.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Cookies are carried over where the browser takes them.
final class Tabs {
    private static final System.Logger LOG = System.getLogger(Tabs.class.getName());
    private static final Duration COOKIE_TIMEOUT = Duration.ofSeconds(5);

    private final CdpBrowser browser;
    private final BackendSettings settings;
    private final Identity identity;
    private final CookieJar sharedJar = new CookieJar();
    private final Deque<CompletableFuture<CdpTab>> spares = new ArrayDeque<>();
    private volatile boolean hung;

    Tabs(CdpBrowser browser, BackendSettings settings, List<CdpValue> sharedCookies) {
        this.browser = browser;
        this.settings = settings;
        this.identity = new Identity(browser.userAgent());
        if (!sharedCookies.isEmpty()) {
            browser.session().send("Storage.setCookies", Map.of("cookies", sharedCookies));
        }
    }

    CdpBrowser browser() {
        return browser;
    }

    Identity identity() {
        return identity;
    }

    CookieJar jar(boolean isolated) {
        return isolated ? new CookieJar() : sharedJar;
    }

    boolean isHealthy() {
        return !hung && browser.isOpen();
    }

    /** Returns a blank tab that has had the set-up which all captures share. */
    CdpTab take(boolean isolated) {
        CompletableFuture<CdpTab> spare = isolated == sparesAreIsolated() ? pollSpare() : null;
        try {
            return CdpBrowser.await(spare == null ? open(isolated) : spare);
        } catch (MdbException e) {
            if (e.kind() == Kind.TIMEOUT || e.kind() == Kind.CRASH) {
                hung = true;
            }
            throw e;
        }
    }

    void giveBack(CdpTab tab) {
        tab.close();
        // Where a person can see the browser, blank windows would be in the way.
        if (!settings.attach() && !settings.headed()) {
            addSpare();
        }
    }

    /** The cookies that captures have gathered in a shared context, for the browser that follows this one. */
    List<CdpValue> sharedCookies() {
        if (sparesAreIsolated() || !isHealthy()) {
            return List.of();
        }
        try {
            return browser.session()
                    .call("Storage.getCookies", Map.of(), COOKIE_TIMEOUT)
                    .get("cookies")
                    .asList();
        } catch (MdbException | CdpException e) {
            LOG.log(System.Logger.Level.WARNING, "The next browser starts without this one's cookies: {0}", e);
            return List.of();
        }
    }

    void close() {
        browser.close();
    }

    private boolean sparesAreIsolated() {
        return !Visit.sharesContext(settings);
    }

    private synchronized @Nullable CompletableFuture<CdpTab> pollSpare() {
        return spares.poll();
    }

    private synchronized void addSpare() {
        if (spares.size() < settings.maxTabs()) {
            spares.add(open(sparesAreIsolated()));
        }
    }

    // The renderer has to have taken all this in: a navigation that moves to another process first would lose it.
    private CompletableFuture<CdpTab> open(boolean isolated) {
        return browser.beginTab(isolated).thenCompose(tab -> {
            List<CompletableFuture<CdpValue>> replies = new ArrayList<>();
            BiConsumer<String, Map<String, ?>> send = (method, params) -> replies.add(tab.send(method, params));
            send.accept("Page.enable", Map.of());
            // Bodies are never read back, so the browser need not keep them.
            send.accept("Network.enable", Map.of("maxTotalBufferSize", 1024, "maxResourceBufferSize", 1024));
            send.accept("Network.setBypassServiceWorker", Map.of("bypass", true));
            send.accept("Fetch.enable", RequestGate.interception(settings.attach() && !isolated));
            send.accept("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
            send.accept("Page.addScriptToEvaluateOnNewDocument", Map.of("source", Scripts.ACTIVITY));
            identity.asDesktop(send);
            return CompletableFuture.allOf(replies.toArray(CompletableFuture<?>[]::new))
                    .whenComplete((done, failure) -> {
                        if (failure != null) {
                            tab.close();
                        }
                    })
                    .thenApply(done -> tab);
        });
    }
}
