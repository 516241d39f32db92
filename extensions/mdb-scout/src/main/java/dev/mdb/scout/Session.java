package dev.mdb.scout;

import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.bundle.Bundle;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.Waits;
import dev.mdb.spi.Cookie;
import dev.mdb.spi.PageCompiler;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A browser that stays open, with one tab under control. It records the tabs that it opens or is pointed at, and those
 * that they open; of an attached browser's other tabs it knows only the titles and addresses.
 *
 * <p>It may be used from any thread, but takes one action at a time. Failures are {@link MdbException}s; raw commands
 * also throw {@link CdpException}.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners may not wait, and marks need not be waited for.
public final class Session implements AutoCloseable {
    private static final int CHANGES_KEPT = 6;
    private static final Duration GOODBYE = Duration.ofSeconds(2);

    final CdpBrowser browser;
    final SessionSettings settings;
    final RecordStore store;
    final Downloads downloads;
    final BiFunction<Bundle, CompileOptions, Document> compiler;
    final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "mdb-scout");
        thread.setDaemon(true);
        return thread;
    });

    private final List<Tab> tabs = new CopyOnWriteArrayList<>();
    private final Deque<String> outsideChanges = new ArrayDeque<>();
    private final AtomicInteger ownActions = new AtomicInteger();
    private final Chains chains = new Chains(this);
    private volatile @Nullable Tab current;

    private Session(SessionSettings settings) {
        this.settings = settings;
        this.compiler = settings.compiler().orElseGet(Session::compilerOnClassPath);
        this.store = new RecordStore(settings.memoryLimit());
        this.browser = CdpBrowser.launchInteractive(settings.browser());
        this.downloads = new Downloads(browser.session(), settings);
    }

    /**
     * Starts a browser or attaches to one, and opens a blank tab.
     *
     * @throws MdbException {@code NO_BROWSER} or {@code BAD_SETTING}
     */
    public static Session open(SessionSettings settings) {
        Session session = new Session(settings);
        try {
            session.start();
            return session;
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }

    private static BiFunction<Bundle, CompileOptions, Document> compilerOnClassPath() {
        PageCompiler best = ServiceLoader.load(PageCompiler.class).stream()
                .map(ServiceLoader.Provider::get)
                .max(Comparator.comparingInt(PageCompiler::priority))
                .orElseThrow(() -> Problems.badArgument("there is no compiler", "put mdb-compiler on the class path"));
        return best::compile;
    }

    private void start() {
        CdpSession root = browser.session();
        root.on("Target.attachedToTarget", this::attached);
        root.on(
                "Target.targetInfoChanged",
                event -> byTarget(event.get("targetInfo").get("targetId"))
                        .ifPresent(tab -> tab.describe(event.get("targetInfo"))));
        downloads.start(frame -> tabs.stream().anyMatch(tab -> tab.page.contexts.containsKey(frame)));
        cdp("Target.setDiscoverTargets", Map.of("discover", true, "filter", List.of(Map.of("type", "page"))));
        cdp("Target.setAutoAttach", Page.autoAttach("page"));
        newTab();
    }

    private void attached(CdpValue event) {
        CdpValue target = event.get("targetInfo");
        CdpSession connection = browser.session().child(event.get("sessionId").asString());
        if (target.get("type").asString().equals("page")
                && !target.get("url").asString().equals(Replayer.BLANK)
                && byTarget(target.get("targetId")).isEmpty()) {
            Tab tab = new Tab(this, connection, target);
            connection.on("Inspector.detached", gone -> lost(tab));
            if (!isAttached()
                    || byTarget(target.get("openerId")).filter(Tab::isRecorded).isPresent()) {
                tab.record();
                changed("tab " + tab.id() + " opened");
            }
            tabs.add(tab);
        }
        connection.send("Runtime.runIfWaitingForDebugger", Map.of());
    }

    private void lost(Tab tab) {
        tab.page.closed = true;
        if (tabs.contains(tab) && tab.isRecorded()) {
            store.discard(tab.id());
            changed("tab " + tab.id() + " closed or crashed");
        }
        // Last, as whoever closed it waits for this before its own action ends.
        tabs.remove(tab);
    }

    private Optional<Tab> byTarget(CdpValue id) {
        return tabs.stream().filter(tab -> tab.targetId().equals(id.asString())).findFirst();
    }

    /** The tab under control. If that has closed, the newest recorded tab takes its place, or else a new one. */
    public Tab tab() {
        Tab tab = current;
        if (tab != null && tab.isOpen()) {
            return tab;
        }
        return tabs.stream()
                .filter(other -> other.isRecorded() && other.isOpen())
                .reduce((older, newer) -> newer)
                .map(this::switchTo)
                .orElseGet(this::newTab);
    }

    /**
     * Returns the tab with this {@linkplain Tab#id() id} or target id, and records it from now on.
     *
     * @throws MdbException {@code BAD_TARGET} if there is none
     */
    public Tab tab(String id) {
        Tab tab = tabs.stream()
                .filter(open -> open.id().equalsIgnoreCase(id.strip())
                        || open.targetId().equalsIgnoreCase(id.strip()))
                .findFirst()
                .orElseThrow(
                        () -> Problems.missing("there is no tab \"" + id + "\"", "take an id from the list of tabs"));
        tab.record();
        return tab;
    }

    /** The open tabs, oldest first. */
    public List<Tab> tabs() {
        if (isOpen()) {
            // The browser does not announce every change of title.
            for (CdpValue target :
                    cdp("Target.getTargets", Map.of()).get("targetInfos").asList()) {
                byTarget(target.get("targetId")).ifPresent(tab -> tab.describe(target));
            }
        }
        return List.copyOf(tabs);
    }

    /** Opens a blank tab, and takes control of it. */
    public Tab newTab() {
        return own(() -> {
            CdpValue id = cdp("Target.createTarget", Map.of("url", "about:blank", "background", isAttached()))
                    .get("targetId");
            Waits.until(Page.TIMEOUT, () -> byTarget(id).isPresent());
            Tab tab = switchTo(tab(id.asString()));
            // Once this is answered, the tab has taken in all that records it.
            tab.page.call("Page.getFrameTree", Map.of());
            return tab;
        });
    }

    /** Takes control of a tab, and returns it. It does not come to the front; see {@link Tab#activate()}. */
    public Tab switchTo(Tab tab) {
        Tab left = current;
        if (left != null && !left.equals(tab)) {
            leave(left);
        }
        tab.record();
        current = tab;
        tab.page.showMark(true);
        return tab;
    }

    /** Runs any code, waits for the tab under control to come to rest, and returns what happened meanwhile. */
    public Effect observe(Runnable action) {
        return tab().act(action);
    }

    /** Runs and resumes chains of steps. */
    public Chains chains() {
        return chains;
    }

    /**
     * Returns a record of any tab, as it is now.
     *
     * @throws MdbException {@code BAD_TARGET} if there never was one, or it has been dropped
     */
    public DataRecord record(int id) {
        return store.find(id)
                .orElseThrow(() -> Problems.missing(
                        id > 0 && id <= store.lastId()
                                ? "record " + id + " is no longer held"
                                : "there is no record " + id,
                        "take a number from the list of data sources"));
    }

    /** An upper estimate of the bytes that records take. It stays within {@link SessionSettings#memoryLimit()}. */
    public long bytesHeld() {
        return store.weight();
    }

    /** How many records were dropped to make room. */
    public long recordsDropped() {
        return store.dropped();
    }

    /** The cookies of all sites, with their values masked. */
    public List<Cookie> cookies() {
        return PageReads.cookies(cdp("Storage.getCookies", Map.of()), false);
    }

    /** The {@link #cookies()} with their values. */
    public List<Cookie> unmaskedCookies() {
        return PageReads.cookies(cdp("Storage.getCookies", Map.of()), true);
    }

    /** The last 200 downloads, oldest first. */
    public List<BrowserDownload> downloads() {
        return downloads.after(0);
    }

    /**
     * What has happened outside any action since {@link #acknowledgeChanges()}: the tab under control navigated, or a
     * recorded tab opened or closed. The last six are kept.
     */
    public synchronized List<String> outsideChanges() {
        return List.copyOf(outsideChanges);
    }

    /** Returns the {@link #outsideChanges()}, and forgets them. */
    public synchronized List<String> acknowledgeChanges() {
        List<String> seen = outsideChanges();
        outsideChanges.clear();
        return seen;
    }

    /** Sends a command to the browser itself, and returns the result. */
    public CdpValue cdp(String method, Map<String, ?> params) {
        return browser.session().call(method, params, Page.TIMEOUT);
    }

    /** Whether the browser was running before, and will go on after. */
    public boolean isAttached() {
        return settings.browser().attach();
    }

    /** Whether the browser is still there. */
    public boolean isOpen() {
        return browser.isOpen();
    }

    /** Ends a browser that was launched. One that was attached to keeps all its tabs, and loses only the mark. */
    @Override
    public void close() {
        Tab tab = current;
        if (tab != null && isAttached()) {
            leave(tab);
        }
        browser.close();
        worker.shutdownNow();
    }

    private static void leave(Tab tab) {
        tab.page
                .showMark(false)
                .completeOnTimeout(false, GOODBYE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    List<Tab> recordedTabs() {
        return tabs.stream().filter(Tab::isRecorded).toList();
    }

    boolean controls(Tab tab) {
        return tab.equals(current);
    }

    /** Runs a step whose consequences are not outside changes. */
    <T> T own(Supplier<T> step) {
        ownActions.incrementAndGet();
        try {
            return step.get();
        } finally {
            ownActions.decrementAndGet();
        }
    }

    synchronized void changed(String what) {
        if (ownActions.get() == 0) {
            outsideChanges.add(what);
            if (outsideChanges.size() > CHANGES_KEPT) {
                outsideChanges.remove();
            }
        }
    }
}
