package dev.mdb.cdp.internal.load;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.bundle.NodeTree;
import dev.mdb.bundle.ResponseHeaders;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.internal.act.Performer;
import dev.mdb.cdp.internal.pool.Tabs;
import dev.mdb.cdp.internal.read.PageReader;
import dev.mdb.cdp.internal.tab.Scripts;
import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.cdp.internal.tab.World;
import dev.mdb.cdp.internal.wire.Deadline;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.spi.Addresses;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** One capture in a tab of its own: prepare, navigate, wait, read. */
public final class PageLoad {
    // Waiting ends this much before the timeout, or a fifth of it, to leave time for reading.
    private static final Duration READING_RESERVE = Duration.ofSeconds(1);
    // A huge page on a busy machine may need more than the reserve; a late result is better than none.
    private static final Duration READING_LIMIT = Duration.ofSeconds(10);
    // The network process reports a 304 by itself, perhaps after the navigation has ended.
    private static final Duration LATE_STATUS = Duration.ofSeconds(2);
    private static final int MAX_FAILURES_PER_DOCUMENT = 3;
    private static final Set<Integer> EMPTY_STATUSES = Set.of(204, 205, 304);

    private final TabDriver tab;
    private final Tabs tabs;
    private final Visit visit;
    private final CaptureOptions options;
    private final String mainFrame;
    private final TabRequests requests;
    private final boolean phone;
    private final Map<String, ?> agent;
    private final RequestGate gate;
    private final Navigation navigation;
    private final Readiness readiness;
    private final Performer performer;
    private final CookieJar jar;
    private final PageReader reader;
    private boolean setUpChanged;
    private boolean endedWell;
    private boolean reachedPage;
    private String loadError = "";

    public PageLoad(CdpTab session, Tabs tabs, Visit visit) {
        this.tab = new TabDriver(session);
        this.tabs = tabs;
        this.visit = visit;
        this.options = visit.options();
        // A tab's main frame has the tab's id.
        this.mainFrame = session.targetId();
        this.reader = new PageReader(tab, options, visit.settings().policy());
        this.jar = tabs.jar(visit.isolated());
        this.requests = tabs.requestsOf(session);
        this.phone = visit.rulesAt(visit.url()).mobile();
        this.agent = tabs.identity().agent(options, phone);
        this.gate = new RequestGate(tab, mainFrame, visit, jar, String.valueOf(agent.get("userAgent")));
        this.navigation = new Navigation(tab, mainFrame, !options.offline());
        Settler settler = new Settler(tab, navigation, options.javaScript());
        this.readiness = new Readiness(tab, navigation, settler, visit);
        this.performer = new Performer(tab, mainFrame, settler, reader.typed());
    }

    public Bundle.Builder run(Duration allowed) {
        try (tab) {
            tab.setDeadline(
                    Deadline.after(allowed.minus(Collections.min(List.of(READING_RESERVE, allowed.dividedBy(5))))));
            prepare();
            return navigate()
                    .orElseGet(this::actAndRead)
                    .requestedUrl(visit.target().url())
                    .mode(jar.hasLogin() ? CaptureMode.AUTHENTICATED : visit.mode())
                    .imageRequestsStubbed(gate.imagesStubbed());
        } finally {
            requests.end();
            if (!endedWell) {
                // A tab takes no commands for its page while a navigation is under way.
                tab.tell("Page.stopLoading", Map.of());
            }
        }
    }

    /** Whether the address led to a page, in which scripts and actions may have run. */
    public boolean reachedPage() {
        return reachedPage;
    }

    /** Whether any action has started. */
    public boolean acted() {
        return performer.hasBegun();
    }

    /** Whether the address gave no page because its server's HTTP/2 is faulty. */
    public boolean failedOnHttp2() {
        return loadError.contains("ERR_HTTP2_");
    }

    /** Whether another capture in the shared context could follow in this tab. */
    public boolean leftTabReusable() {
        return endedWell && !setUpChanged && !visit.isolated();
    }

    // With the default options this sends nothing: the tab comes set up.
    private void prepare() {
        requests.begin(request -> tab.later(() -> gate.decide(request)), agent);
        tab.failWhenLost();
        reader.checkSelectors();
        Performer.check(options.actions());
        List<CompletableFuture<CdpValue>> replies = new ArrayList<>();
        BiConsumer<String, Map<String, ?>> send = (method, params) -> replies.add(tab.send(method, params));
        if (!options.javaScript()) {
            send.accept("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        } else if (options.offline()) {
            send.accept("Page.addScriptToEvaluateOnNewDocument", Map.of("source", Scripts.OFFLINE));
        }
        if (options.privateMode()) {
            send.accept("Network.setExtraHTTPHeaders", Map.of("headers", Map.of("DNT", "1", "Sec-GPC", "1")));
        }
        tabs.identity().adapt(options, phone, send);
        setUpChanged = !replies.isEmpty();
        try {
            replies.forEach(tab::await);
        } catch (CdpException e) {
            if (e.method().matches("Emulation.set(Timezone|Locale)Override")) {
                throw Failures.of(
                        Kind.BAD_SETTING,
                        "the browser refuses the time zone or locale (" + e.reason() + ")",
                        "give another");
            }
            throw e;
        }
    }

    /** Returns a result only if there is no page to wait for. */
    private Optional<Bundle.Builder> navigate() {
        String referrer = options.headers().get("Referer");
        CompletableFuture<CdpValue> reply = tab.send(
                "Page.navigate",
                referrer == null
                        ? Map.of("url", visit.url())
                        : Map.of("url", visit.url(), "referrer", referrer, "referrerPolicy", "unsafeUrl"));
        if (visit.supplied().isEmpty()) {
            NameWatch.await(
                    tab,
                    Addresses.host(visit.url()),
                    visit.settings(),
                    () -> reply.isDone() || navigation.hasConnected());
        }
        CdpValue outcome;
        try {
            outcome = tab.await(reply);
        } catch (CdpException e) {
            throw e.reason().contains("invalid URL") ? Failures.network("ERR_INVALID_URL") : e;
        }
        if (outcome.get("isDownload").asBoolean()) {
            throw Failures.notAPage("a download");
        }
        String error = outcome.get("errorText").asString();
        if (error.isEmpty() || error.endsWith("ERR_HTTP_RESPONSE_CODE_FAILURE")) {
            reachedPage = true;
            return Optional.empty();
        }
        loadError = error;
        String loader = outcome.get("loaderId").asString();
        if (error.endsWith("ERR_ABORTED")) {
            // A tab that crashes or closes also aborts its navigation; this reports that instead.
            tab.call("Page.getFrameTree", Map.of());
            tab.waitUntil(() -> navigation.response(loader).status != 0, LATE_STATUS);
        }
        return Optional.of(withoutPage(navigation.response(loader), error));
    }

    // A status with no body is still the server's answer. The browser's page about it is not.
    private Bundle.Builder withoutPage(Navigation.Response response, String error) {
        if (response.status >= 400 || EMPTY_STATUSES.contains(response.status)) {
            return Bundle.builder(reader.typed().inAddress(response.url))
                    .status(response.status)
                    .response(response.headers);
        }
        throw tabs.browser().loadFailure(response.url, error);
    }

    private Bundle.Builder actAndRead() {
        if (options.actions().isEmpty()) {
            return waitAndRead();
        }
        // A page that has been worked may keep state that the next capture should not find.
        setUpChanged = true;
        try (performer) {
            performer.perform(options.actions(), () -> !navigation.showsError());
            return waitAndRead();
        } finally {
            if (reader.typed().anyPassword()) {
                jar.noteLogin();
            }
        }
    }

    private Bundle.Builder waitAndRead() {
        try {
            return readWhenDone();
        } catch (MdbException e) {
            if (e.kind() != Kind.TIMEOUT || navigation.document().isEmpty()) {
                throw e;
            }
            return readWhatRendered();
        }
    }

    private Bundle.Builder readWhenDone() {
        Map<String, Integer> failures = new HashMap<>();
        while (true) {
            tab.waitUntil(() -> !navigation.document().isEmpty());
            String document = navigation.document();
            // The browser makes it while the page is waited for.
            World world = new World(tab, mainFrame);
            tab.waitUntil(navigation::isReady);
            if (!navigation.isStill(document)) {
                continue;
            }
            try {
                boolean whole = navigation.showsError() || readiness.await();
                if (navigation.isStill(document)) {
                    Bundle.Builder bundle = read(world, whole);
                    if (navigation.isStill(document)) {
                        endedWell = whole && !navigation.showsError();
                        return bundle;
                    }
                }
            } catch (CdpException e) {
                // A page that moves on takes its script context with it, and the next document is then waited for.
                if (failures.merge(document, 1, Integer::sum) == MAX_FAILURES_PER_DOCUMENT) {
                    throw e;
                }
            }
        }
    }

    private Bundle.Builder readWhatRendered() {
        tab.setDeadline(Deadline.after(READING_LIMIT));
        gate.shut();
        tab.tell("Page.stopLoading", Map.of());
        tab.tell("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        tab.tell("Runtime.terminateExecution", Map.of());
        // If no script was running, the next one is ended instead: let that be this one.
        tab.tell("Runtime.evaluate", Map.of("expression", "0"));
        Bundle.Builder bundle = readLastDocument();
        NodeTree tree = bundle.build().tree();
        if (!navigation.showsError()
                && IntStream.range(0, tree.size())
                        .noneMatch(node ->
                                tree.isRendered(node) && !tree.text(node).isBlank())) {
            throw Failures.timeout();
        }
        return bundle;
    }

    // One more document may have been on its way when the page was stopped.
    private Bundle.Builder readLastDocument() {
        for (int attempt = 1; ; attempt++) {
            try {
                return read(new World(tab, mainFrame), false);
            } catch (CdpException e) {
                if (attempt == MAX_FAILURES_PER_DOCUMENT) {
                    throw e;
                }
            }
        }
    }

    private Bundle.Builder read(World world, boolean whole) {
        Navigation.Response response = navigation.response();
        if (navigation.showsError()) {
            return withoutPage(response, response.error);
        }
        if (response.mimeType.equals("application/pdf")) {
            throw Failures.notAPage("a PDF");
        }
        performer.hideTyped();
        boolean served = visit.supplied().isEmpty() || !response.first;
        return reader.readAtRest(world, navigation.url(), !whole || !performer.isWhole() || response.brokeOff())
                .status(served ? response.status : 0)
                .response(served ? response.headers : ResponseHeaders.none());
    }
}
