package dev.mdb.cdp;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.spi.BackendSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A browser, for programs that drive tabs themselves. Its tabs stay open until they are closed, and load all that a
 * page asks for; {@link TabCapture} records one. Thread-safe.
 *
 * <p>Its methods throw {@link MdbException} if the browser is gone or does not answer, and {@link CdpException} if it
 * refuses.
 */
// Closing a tab does not wait, as what cannot be closed is gone already; and futures are compared by identity.
@SuppressWarnings({"FutureReturnValueIgnored", "CollectionUndefinedEquality"})
public final class CdpBrowser implements AutoCloseable {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration TAB_TIMEOUT = Duration.ofSeconds(20);
    private static final Duration GOODBYE_TIMEOUT = Duration.ofSeconds(3);

    private interface Closer {
        CompletableFuture<?> close();
    }

    // Null for a browser that was attached to.
    private final @Nullable BrowserProcess process;
    private final Connection connection;
    private final CdpSession session;
    private final CdpValue version;
    // The tabs that this client has asked for, until the browser confirms that they are closed.
    private final Set<CompletableFuture<Tab>> ownTabs = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    private CdpBrowser(@Nullable BrowserProcess process, Connection connection, Deadline deadline) {
        this.process = process;
        this.connection = connection;
        this.session = connection.browser();
        if (process != null) {
            session.send("Browser.setDownloadBehavior", Map.of("behavior", "deny"));
        }
        this.version = deadline.await(session.send("Browser.getVersion", Map.of()));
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
        return launch(settings, List.of(), null);
    }

    /**
     * Does as {@link #launch}, for a browser that a person works in too: pages may open windows and ask for
     * permissions, and sites keep to processes of their own.
     */
    public static CdpBrowser launchInteractive(BackendSettings settings) {
        Settings.check(settings);
        if (settings.attach()) {
            return launch(settings);
        }
        BrowserProcess process = new BrowserProcess(settings, List.of(BrowserFlags.WINDOW_SIZE));
        process.leaveOut(BrowserFlags.ONLY_FOR_CAPTURE);
        return start(process, !BrowserFinder.onThisMachine().isWindows(), null);
    }

    /**
     * Returns the executable that these settings name, or else the first installed one.
     *
     * @throws MdbException {@code NO_BROWSER} if there is none
     */
    public static Path executable(BackendSettings settings) {
        return BrowserFinder.onThisMachine().find(settings.browser()).toAbsolutePath();
    }

    static CdpBrowser launch(BackendSettings settings, List<String> flags, @Nullable CdpLauncher launcher) {
        BrowserFinder finder = BrowserFinder.onThisMachine();
        if (settings.attach()) {
            return attach(
                    settings.endpoint().map(Endpoints::connect).orElseGet(() -> Endpoints.discover(finder.profiles())));
        }
        return start(new BrowserProcess(settings, flags), !finder.isWindows(), launcher);
    }

    static CdpBrowser start(BrowserProcess process, boolean onPipe, @Nullable CdpLauncher launcher) {
        Deadline deadline = Deadline.after(START_TIMEOUT);
        Connection connection = null;
        try {
            if (launcher == null) {
                connection = new Connection(process.start(onPipe, deadline));
            } else {
                connection = new Connection(process.start(launcher));
                process.identify(deadline.await(connection.browser().send("SystemInfo.getProcessInfo", Map.of())));
            }
            return new CdpBrowser(process, connection, deadline);
        } catch (IOException | RuntimeException e) {
            MdbException failure = process.startFailure(e);
            Optional<Connection> opened = Optional.ofNullable(connection);
            process.stop(() -> false, () -> opened.ifPresent(open -> open.end(failure)));
            throw failure;
        }
    }

    private static CdpBrowser attach(CdpTransport transport) {
        Connection connection = new Connection(transport);
        try {
            return new CdpBrowser(null, connection, Deadline.after(TAB_TIMEOUT));
        } catch (RuntimeException e) {
            connection.end(Failures.closed());
            throw e instanceof MdbException known && known.kind() == Kind.CANCELLED
                    ? known
                    : new MdbException(
                            Kind.NO_BROWSER, null, "the endpoint does not answer as a browser does", "check it", e);
        }
    }

    /** The session with the browser itself, for the {@code Browser} and {@code Target} domains. */
    public CdpSession session() {
        return session;
    }

    /** The browser's name and version, such as {@code Chrome/140.0.7339.80}. */
    public String version() {
        return version.get("product").asString();
    }

    /**
     * Explains the {@code net::ERR_} code with which an address failed, by the address guard's reason if it had one.
     */
    public MdbException loadFailure(String url, String errorText) {
        return guard().flatMap(proxy -> proxy.failureOf(url)).orElseGet(() -> Failures.network(errorText));
    }

    /** Whether the browser is still there. */
    public boolean isOpen() {
        return !closed && connection.isOpen();
    }

    /** Opens a blank tab in the browser's own context, whose cookies, storage and cache it shares. */
    public CdpTab openTab() {
        return await(beginTab(false));
    }

    /** Opens a blank tab in a browser context of its own, which ends with it. */
    public CdpTab openIsolatedTab() {
        return await(beginTab(true));
    }

    /** Attaches to a tab that is already open. */
    public CdpTab attachTab(String targetId) {
        String id = Deadline.after(TAB_TIMEOUT).await(attachTo(targetId));
        return new Tab(targetId, id, () -> session.send("Target.detachFromTarget", Map.of("sessionId", id)));
    }

    /**
     * Ends a browser that was started, and deletes its temporary profile. One that was attached to goes on running,
     * less the tabs that were opened here. Calls under way fail with {@code CANCELLED}.
     */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        connection.blame(Failures.closed());
        if (process == null) {
            closeOwnTabs();
            connection.end(Failures.closed());
        } else {
            process.stop(
                    () -> connection.endWith("Browser.close", Failures.closed()),
                    () -> connection.end(Failures.closed()));
        }
    }

    String userAgent() {
        return version.get("userAgent").asString();
    }

    Optional<GuardProxy> guard() {
        return process == null ? Optional.empty() : process.guard();
    }

    /** Opens a tab without waiting for it. */
    CompletableFuture<CdpTab> beginTab(boolean isolated) {
        CompletableFuture<Tab> own = new CompletableFuture<>();
        // Registered before the check, so that a close at any moment either finds this tab or prevents it.
        ownTabs.add(own);
        CompletableFuture<Tab> opening =
                closed ? CompletableFuture.failedFuture(Failures.closed()) : isolated ? inNewContext() : inOwnContext();
        opening.whenComplete((tab, failure) -> {
            if (failure == null) {
                tab.gone.thenRun(() -> ownTabs.remove(own));
                own.complete(tab);
            } else {
                ownTabs.remove(own);
                own.completeExceptionally(failure);
            }
        });
        return own.thenApply(tab -> tab);
    }

    /** Waits for a tab that was begun, and closes it later if it is not waited for to the end. */
    static CdpTab await(CompletableFuture<CdpTab> tab) {
        try {
            return Deadline.after(TAB_TIMEOUT).await(tab);
        } catch (RuntimeException e) {
            tab.thenAccept(CdpTab::close);
            throw e;
        }
    }

    private CompletableFuture<Tab> inOwnContext() {
        return createTarget(Map.of())
                .thenCompose(target ->
                        tab(target, () -> session.send("Target.closeTarget", Map.of("targetId", target))));
    }

    private CompletableFuture<Tab> inNewContext() {
        return session.send("Target.createBrowserContext", Map.of("disposeOnDetach", true))
                .thenCompose(created -> {
                    String id = created.get("browserContextId").asString();
                    Map<String, String> context = Map.of("browserContextId", id);
                    Closer dispose = () -> session.send("Target.disposeBrowserContext", context);
                    session.send("Browser.setDownloadBehavior", Map.of("behavior", "deny", "browserContextId", id));
                    return undoingOnFailure(createTarget(context), dispose).thenCompose(target -> tab(target, dispose));
                });
    }

    private CompletableFuture<String> createTarget(Map<String, String> context) {
        Map<String, Object> params = new HashMap<>(context);
        params.put("url", "about:blank");
        // A window of its own keeps a tab drawn. In a browser that a person is using, it must not take the focus.
        params.put(process == null ? "background" : "newWindow", true);
        return session.send("Target.createTarget", params)
                .thenApply(created -> created.get("targetId").asString());
    }

    private CompletableFuture<Tab> tab(String target, Closer closer) {
        return undoingOnFailure(attachTo(target), closer).thenApply(id -> new Tab(target, id, closer));
    }

    private CompletableFuture<String> attachTo(String target) {
        return session.send("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .thenApply(attached -> attached.get("sessionId").asString());
    }

    private static <T> CompletableFuture<T> undoingOnFailure(CompletableFuture<T> step, Closer undo) {
        return step.whenComplete((result, failure) -> {
            if (failure != null) {
                undo.close();
            }
        });
    }

    private void closeOwnTabs() {
        CompletableFuture<?>[] closing = ownTabs.stream()
                .map(opening -> opening.thenCompose(tab -> {
                    tab.close();
                    return tab.gone;
                }))
                .toArray(CompletableFuture<?>[]::new);
        CompletableFuture.allOf(closing)
                .orTimeout(GOODBYE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .handle((done, failure) -> true)
                .join();
    }

    private final class Tab implements CdpTab {
        private final String targetId;
        private final CdpSession tab;
        private final Closer onClose;
        private final CompletableFuture<Boolean> gone = new CompletableFuture<>();

        Tab(String targetId, String sessionId, Closer onClose) {
            this.targetId = targetId;
            this.tab = session.child(sessionId);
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
        public Subscription onAny(BiConsumer<String, CdpValue> listener) {
            return tab.onAny(listener);
        }

        @Override
        public CdpSession child(String sessionId) {
            return tab.child(sessionId);
        }

        @Override
        public void close() {
            onClose.close().whenComplete((result, failure) -> gone.complete(true));
        }
    }
}
