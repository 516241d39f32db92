package dev.mdb.cdp;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.spi.BackendSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A headless browser with a temporary profile, for programs that drive tabs themselves. Thread-safe.
 *
 * <p>Its methods throw {@link MdbException} if the browser is gone or does not answer, and {@link CdpException} if it
 * refuses.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Closing does not wait: what cannot be closed is gone already.
public final class CdpBrowser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final BrowserProcess process;
    private final Connection connection;
    private final CdpSession session;
    private final AtomicBoolean closed = new AtomicBoolean();

    private CdpBrowser(BrowserProcess process, Connection connection) {
        this.process = process;
        this.connection = connection;
        this.session = connection.browser();
    }

    /**
     * Starts the browser that {@link BackendSettings#browser()} names, or else the first one found.
     *
     * @throws MdbException {@code NO_BROWSER} if there is none or it does not start; {@code BAD_SETTING} if the
     *     settings have an address guard
     */
    public static CdpBrowser launch(BackendSettings settings) {
        return launch(settings, List.of());
    }

    static CdpBrowser launch(BackendSettings settings, List<String> flags) {
        PageCapture.requireSupported(settings);
        BrowserFinder finder = BrowserFinder.onThisMachine();
        return launch(BrowserProcess.start(finder.find(settings.browser()), !finder.isWindows(), flags));
    }

    static CdpBrowser launch(BrowserProcess process) {
        Deadline deadline = Deadline.after(PATIENCE);
        Connection connection = null;
        try {
            connection = new Connection(process.connect(deadline));
            deadline.await(connection.browser().send("Browser.setDownloadBehavior", Map.of("behavior", "deny")));
            return new CdpBrowser(process, connection);
        } catch (RuntimeException e) {
            MdbException failure =
                    e instanceof MdbException known && known.kind() == Kind.CANCELLED ? known : process.startFailure(e);
            if (connection != null) {
                connection.end(failure);
            }
            process.stop(() -> false);
            throw failure;
        }
    }

    /** The session with the browser itself, for the {@code Browser} and {@code Target} domains. */
    public CdpSession session() {
        return session;
    }

    /** Whether the browser is still there. */
    public boolean isOpen() {
        return connection.isOpen();
    }

    /** Opens a blank tab that shares cookies, storage and cache with the others opened this way. */
    public CdpTab openTab() {
        // A tab in a window of its own is never in the background, where it would not be drawn.
        String target = createTarget(Map.of("url", "about:blank", "newWindow", true));
        Runnable close = () -> session.send("Target.closeTarget", Map.of("targetId", target));
        return orUndo(close, () -> new Tab(target, attachTo(target), close));
    }

    /** Opens a blank tab in a browser context of its own, which ends with it. */
    public CdpTab openIsolatedTab() {
        String context = session.call("Target.createBrowserContext", Map.of(), PATIENCE)
                .get("browserContextId")
                .asString();
        Runnable close = () -> session.send("Target.disposeBrowserContext", Map.of("browserContextId", context));
        return orUndo(close, () -> {
            session.send("Browser.setDownloadBehavior", Map.of("behavior", "deny", "browserContextId", context));
            String target = createTarget(Map.of("url", "about:blank", "browserContextId", context));
            return new Tab(target, attachTo(target), close);
        });
    }

    /** Attaches to a tab that is already open. */
    public CdpTab attach(String targetId) {
        String id = attachTo(targetId);
        return new Tab(targetId, id, () -> session.send("Target.detachFromTarget", Map.of("sessionId", id)));
    }

    /** Ends the browser and deletes its profile. Calls under way fail with {@code CANCELLED}. */
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            process.stop(() -> connection.endWith("Browser.close", Failures.closed()));
            connection.end(Failures.closed());
        }
    }

    private String createTarget(Map<String, ?> params) {
        return session.call("Target.createTarget", params, PATIENCE)
                .get("targetId")
                .asString();
    }

    private String attachTo(String target) {
        return session.call("Target.attachToTarget", Map.of("targetId", target, "flatten", true), PATIENCE)
                .get("sessionId")
                .asString();
    }

    private static CdpTab orUndo(Runnable undo, Supplier<CdpTab> open) {
        try {
            return open.get();
        } catch (RuntimeException e) {
            undo.run();
            throw e;
        }
    }

    private final class Tab implements CdpTab {
        private final String targetId;
        private final CdpSession tab;
        private final Runnable onClose;

        Tab(String targetId, String sessionId, Runnable onClose) {
            this.targetId = targetId;
            this.tab = connection.session(sessionId);
            this.onClose = onClose;
            // Crashes are reported only once this is on.
            tab.send("Inspector.enable", Map.of());
        }

        @Override
        public String targetId() {
            return targetId;
        }

        @Override
        public CompletableFuture<CdpValue> send(String method, Map<String, ?> params) {
            return tab.send(method, params);
        }

        @Override
        public Subscription on(String event, Consumer<CdpValue> listener) {
            return tab.on(event, listener);
        }

        @Override
        public void close() {
            onClose.run();
        }
    }
}
