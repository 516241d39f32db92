package dev.mdb.playwright;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.TabCapture;
import dev.mdb.spi.BackendSettings;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Records a Chromium {@link Page} that a program is driving, as it is now. Nothing is loaded, scrolled or waited for,
 * and the page is left as it was. Call it on the page's own thread, like any Playwright method.
 *
 * <pre>{@code
 * Document document = new MarkdownCompiler().compile(PlaywrightCapture.capture(page));
 * }</pre>
 *
 * <p>The bundle's mode is {@link CaptureMode#AUTHENTICATED}, since the page may be signed in.
 */
public final class PlaywrightCapture {
    private static final System.Logger LOG = System.getLogger(PlaywrightCapture.class.getName());

    private PlaywrightCapture() {}

    /**
     * Records the page with the default options and no policy.
     *
     * @throws MdbException if the page cannot be read
     */
    public static Bundle capture(Page page) {
        return capture(page, CaptureOptions.defaults(), BackendSettings.defaults());
    }

    /**
     * Records the page. Of the options, the timeout, the selectors and the screenshot apply; of the settings, the
     * policy's selectors.
     *
     * @throws MdbException {@code BAD_SETTING} if the settings have an address guard, which cannot be enforced on a
     *     caller's page; another kind if the page cannot be read
     */
    public static Bundle capture(Page page, CaptureOptions options, BackendSettings settings) {
        TabCapture procedure = TabCapture.of(PlaywrightBackend.NAME, settings);
        CDPSession session = open(page);
        Tunnel tunnel = new Tunnel(() -> {});
        // The procedure waits on another thread, since this one is needed to run Playwright.
        CompletableFuture<Bundle> bundle =
                CompletableFuture.supplyAsync(() -> read(procedure, tunnel, options), task -> {
                    Thread reader = new Thread(task, "mdb-playwright-page");
                    reader.setDaemon(true);
                    reader.start();
                });
        try {
            Page.WaitForConditionOptions untilClosed = new Page.WaitForConditionOptions().setTimeout(0);
            tunnel.run(session, condition -> page.waitForCondition(condition, untilClosed));
            detach(session, bundle);
        } catch (PlaywrightException e) {
            if (e.getCause() instanceof InterruptedException) {
                Thread.currentThread().interrupt();
                throw new MdbException(Kind.CANCELLED, null, "the capture was interrupted", "ask for it again", e);
            }
            // The tunnel's end fails the procedure, unless that had finished.
            LOG.log(System.Logger.Level.DEBUG, "The page has gone", e);
        }
        try {
            return bundle.join().toBuilder().mode(CaptureMode.AUTHENTICATED).build();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static CDPSession open(Page page) {
        try {
            return page.context().newCDPSession(page);
        } catch (PlaywrightException e) {
            throw new MdbException(
                    Kind.BAD_TARGET, null, "the page is closed or is not Chromium's", "give an open Chromium page", e);
        }
    }

    private static Bundle read(TabCapture procedure, Tunnel tunnel, CaptureOptions options) {
        try {
            return procedure.capture(CdpSession.over(tunnel), options);
        } finally {
            tunnel.close();
        }
    }

    // Playwright's detach waits on the page, so with one that does not answer the session is left to end with it.
    private static void detach(CDPSession session, CompletableFuture<Bundle> bundle) {
        boolean hung = bundle.handle((result, failure) ->
                        failure != null && failure.getCause() instanceof MdbException e && e.kind() == Kind.TIMEOUT)
                .join();
        if (!hung) {
            session.detach();
        }
    }
}
