package dev.mdb.cdp;

import dev.mdb.MdbException;
import dev.mdb.cdp.internal.browser.Browser;
import dev.mdb.cdp.internal.browser.Settings;
import dev.mdb.spi.BackendSettings;
import java.nio.file.Path;
import java.util.List;

/**
 * A browser, for programs that drive tabs themselves. Its tabs stay open until they are closed, and load all that a
 * page asks for; {@link TabCapture} records one. Thread-safe.
 *
 * <p>Its methods throw {@link MdbException} if the browser is gone or does not answer, and {@link CdpException} if it
 * refuses.
 */
public final class CdpBrowser implements AutoCloseable {
    private final Browser browser;

    private CdpBrowser(Browser browser) {
        this.browser = browser;
    }

    /**
     * Starts a browser with the executable, window, profile, proxy and address guard of these settings; or, if they say
     * so, attaches to one that is running.
     *
     * @throws MdbException {@code NO_BROWSER} if there is none or it does not start; {@code BAD_SETTING} if the
     *     settings contradict each other
     */
    public static CdpBrowser launch(BackendSettings settings) {
        Settings.check(settings);
        return new CdpBrowser(Browser.launch(settings, List.of(), null));
    }

    /**
     * Does as {@link #launch}, for a browser that a person works in too: pages may open windows and ask for
     * permissions, and sites keep to processes of their own.
     */
    public static CdpBrowser launchInteractive(BackendSettings settings) {
        Settings.check(settings);
        return new CdpBrowser(Browser.launchInteractive(settings));
    }

    /**
     * Returns the executable that these settings name, or else the first installed one.
     *
     * @throws MdbException {@code NO_BROWSER} if there is none
     */
    public static Path executable(BackendSettings settings) {
        return Browser.executable(settings);
    }

    /** The session with the browser itself, for the {@code Browser} and {@code Target} domains. */
    public CdpSession session() {
        return browser.session();
    }

    /** The browser's name and version, such as {@code Chrome/140.0.7339.80}. */
    public String version() {
        return browser.version();
    }

    /**
     * Explains the {@code net::ERR_} code with which an address failed, by the address guard's reason if it had one.
     */
    public MdbException loadFailure(String url, String errorText) {
        return browser.loadFailure(url, errorText);
    }

    /** Whether the browser is still there. */
    public boolean isOpen() {
        return browser.isOpen();
    }

    /** Opens a blank tab in the browser's own context, whose cookies, storage and cache it shares. */
    public CdpTab openTab() {
        return browser.openTab();
    }

    /** Opens a blank tab in a browser context of its own, which ends with it. */
    public CdpTab openIsolatedTab() {
        return browser.openIsolatedTab();
    }

    /** Attaches to a tab that is already open. */
    public CdpTab attachTab(String targetId) {
        return browser.attachTab(targetId);
    }

    /**
     * Ends a browser that was started, and deletes its temporary profile. One that was attached to goes on running,
     * less the tabs that were opened here. Calls under way fail with {@code CANCELLED}.
     */
    @Override
    public void close() {
        browser.close();
    }
}
