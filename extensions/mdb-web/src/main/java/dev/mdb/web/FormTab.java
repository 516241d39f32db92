package dev.mdb.web;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.CdpValue;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.Cookie;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** A tab for one form: it gets the user's cookies and policy, and knows when its page has come to rest. */
@SuppressWarnings("FutureReturnValueIgnored") // A request that cannot be continued is gone already.
final class FormTab {
    private static final Set<String> NEVER_NEEDED = Set.of("Image", "Media", "Font", "Ping");
    private static final Set<String> AWAITED = Set.of("Document", "XHR", "Fetch", "Script");
    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration QUIET = Duration.ofMillis(500);
    // A page that polls or ticks for ever is taken as it is after this.
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private final CdpTab tab;
    private final BackendSettings settings;
    private final CaptureOptions options;
    private final HttpUrl first;
    private final Set<Cookie> given = ConcurrentHashMap.newKeySet();
    private final Set<String> inFlight = ConcurrentHashMap.newKeySet();
    private final Set<String> sentProxyPassword = ConcurrentHashMap.newKeySet();
    private final AtomicInteger events = new AtomicInteger();
    private final long deadline;
    private volatile boolean loading;
    private volatile int status;
    private volatile String pageRequest = "";
    private volatile String pageHost = "";
    private volatile @Nullable MdbException failure;

    /** @param first the address whose origin gets the options' headers */
    FormTab(CdpTab tab, BackendSettings settings, CaptureOptions options, HttpUrl first) {
        this.tab = tab;
        this.settings = settings;
        this.options = options;
        this.first = first;
        // Two pages load: the form, and its result.
        this.deadline = System.nanoTime() + 2 * options.timeout().toNanos();
    }

    void open(HttpUrl url) {
        listen();
        call("Page.enable", Map.of());
        call("Network.enable", Map.of());
        call("Fetch.enable", Map.of("handleAuthRequests", true));
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 1280, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        call("Emulation.setScriptExecutionDisabled", Map.of("value", !options.javaScript()));
        if (options.privateMode()) {
            call("Network.setExtraHTTPHeaders", Map.of("headers", Map.of("DNT", "1", "Sec-GPC", "1")));
        }
        String error = call("Page.navigate", Map.of("url", url.toString()))
                .get("errorText")
                .asString();
        if (!error.isEmpty()) {
            throw failed(error);
        }
    }

    int status() {
        return status;
    }

    CdpValue call(String method, Map<String, ?> params) {
        return tab.call(method, params, options.timeout());
    }

    /** Evaluates an expression where the page's own scripts cannot see or change it. */
    CdpValue run(String expression) {
        CdpValue world = call("Page.createIsolatedWorld", Map.of("frameId", tab.targetId(), "worldName", "mdb-form"));
        CdpValue reply = call(
                "Runtime.evaluate",
                Map.of(
                        "expression",
                        expression,
                        "contextId",
                        world.get("executionContextId").asInt(),
                        "returnByValue",
                        true,
                        "userGesture",
                        true));
        if (reply.get("exceptionDetails").isPresent()) {
            throw new CdpException(
                    "Runtime.evaluate", reply.get("result").get("className").asString() + " in the page");
        }
        return reply.get("result").get("value");
    }

    /** Waits until nothing is loading, the text has stopped changing and the expression holds; false at the deadline. */
    boolean settle(String condition) {
        String last = "";
        long changed = System.nanoTime();
        long loaded = changed;
        while (System.nanoTime() - deadline < 0) {
            pause();
            String now = loading ? "" : look(condition);
            long time = System.nanoTime();
            loaded = now.isEmpty() ? time : loaded;
            changed = now.isEmpty() || !now.equals(last) || !inFlight.isEmpty() ? time : changed;
            last = now;
            if (time - changed >= QUIET.toNanos() || time - loaded >= PATIENCE.toNanos()) {
                return true;
            }
        }
        return false;
    }

    /** Empty while the condition does not hold. */
    private String look(String condition) {
        try {
            CdpValue length = run("(" + condition + ") ? document.documentElement.textContent.length : null");
            return length.isPresent() ? length.asInt() + "/" + events.get() : "";
        } catch (CdpException documentReplaced) {
            return "";
        }
    }

    private void pause() {
        try {
            Thread.sleep(POLL.toMillis());
        } catch (InterruptedException e) {
            throw Failures.interrupted(e);
        }
        MdbException failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    private void listen() {
        tab.on("Fetch.requestPaused", this::decide);
        tab.on("Fetch.authRequired", this::authenticate);
        // Nobody is there to answer, and "are you sure?" is not mdb's to confirm.
        tab.on(
                "Page.javascriptDialogOpening",
                dialog -> tab.send(
                        "Page.handleJavaScriptDialog",
                        Map.of("accept", dialog.get("type").asString().equals("beforeunload"))));
        tab.on("Page.frameStartedLoading", event -> loading = loading || isMain(event));
        tab.on("Page.domContentEventFired", event -> loading = false);
        tab.on("Page.frameStoppedLoading", event -> loading = loading && !isMain(event));
        tab.on("Network.requestWillBeSent", event -> {
            if (isMain(event) && event.get("type").asString().equals("Document")) {
                pageRequest = id(event);
                inFlight.clear();
            }
            if (isMain(event) && AWAITED.contains(event.get("type").asString())) {
                events.incrementAndGet();
                inFlight.add(id(event));
            }
        });
        tab.on("Network.responseReceived", event -> {
            if (id(event).equals(pageRequest)) {
                status = event.get("response").get("status").asInt();
            }
        });
        tab.on("Network.loadingFinished", event -> inFlight.remove(id(event)));
        tab.on("Network.loadingFailed", event -> {
            inFlight.remove(id(event));
            if (id(event).equals(pageRequest) && !event.get("canceled").asBoolean()) {
                failure = failed(event.get("errorText").asString());
            }
        });
    }

    private void decide(CdpValue event) {
        HttpUrl url = HttpUrl.parse(event.get("request").get("url").asString());
        String type = event.get("resourceType").asString();
        Map<String, Object> answer = new HashMap<>(Map.of("requestId", id(event)));
        try {
            if (url != null && type.equals("Document") && isMain(event)) {
                pageHost = url.host();
                Map<String, Object> withHeaders = withHeaders(answer, event, url);
                giveCookies(url).whenComplete((done, failed) -> tab.send("Fetch.continueRequest", withHeaders));
            } else if (url == null
                    || NEVER_NEEDED.contains(type)
                    || (!url.host().equals(pageHost)
                            && settings.policy().rulesFor(url.host()).blocked())) {
                answer.put("errorReason", "Aborted");
                tab.send("Fetch.failRequest", answer);
            } else {
                tab.send("Fetch.continueRequest", withHeaders(answer, event, url));
            }
        } catch (MdbException e) {
            failure = e;
        }
    }

    private Map<String, Object> withHeaders(Map<String, Object> answer, CdpValue event, HttpUrl url) {
        if (!options.headers().isEmpty() && Urls.trusts(first, url)) {
            Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            event.get("request").get("headers").asMap().forEach((name, value) -> headers.put(name, value.asString()));
            headers.remove("Cookie");
            headers.putAll(options.headers());
            answer.put(
                    "headers",
                    headers.entrySet().stream()
                            .map(header -> Map.of("name", header.getKey(), "value", header.getValue()))
                            .toList());
        }
        return answer;
    }

    /** Each cookie goes in once, so that it does not overwrite what the server has since set. */
    private CompletableFuture<?> giveCookies(HttpUrl url) {
        List<Cookie> cookies = settings.cookies()
                .filter(provider -> !options.privateMode())
                .map(provider -> provider.cookiesFor(url.host()))
                .orElse(List.of());
        for (Cookie cookie : cookies) {
            if (Exchange.belongsTo(cookie, url.host()) && given.add(cookie)) {
                Map<String, Object> params = new HashMap<>(Map.of(
                        "name", cookie.name(),
                        "value", cookie.value(),
                        "domain", cookie.domain(),
                        "path", cookie.path(),
                        "secure", cookie.secure(),
                        "httpOnly", cookie.httpOnly()));
                cookie.expires().ifPresent(time -> params.put("expires", time.getEpochSecond()));
                tab.send("Network.setCookie", params);
            }
        }
        // The store works in order: when it has answered this, the cookies are in it.
        return tab.send("Network.getCookies", Map.of("urls", List.of(url.toString())));
    }

    private void authenticate(CdpValue event) {
        boolean byProxy = event.get("authChallenge").get("source").asString().equals("Proxy");
        Map<String, String> response = settings.proxy()
                .map(URI::getUserInfo)
                .filter(login -> byProxy && sentProxyPassword.add(id(event)))
                .map(login -> login.split(":", 2))
                .map(login -> Map.of(
                        "response",
                        "ProvideCredentials",
                        "username",
                        login[0],
                        "password",
                        login.length > 1 ? login[1] : ""))
                .orElse(Map.of("response", "CancelAuth"));
        tab.send("Fetch.continueWithAuth", Map.of("requestId", id(event), "authChallengeResponse", response));
    }

    private MdbException failed(String error) {
        String code = error.replace("net::", "");
        if (code.contains("HTTP_RESPONSE_CODE") && status > 0) {
            return Failures.status(Urls.shown(first), status);
        }
        // The guard works as a SOCKS proxy, which does not pass on why it failed.
        boolean guarded = code.contains("SOCKS") && settings.addressGuard().isPresent();
        return new MdbException(
                guarded ? Kind.BLOCKED : Kind.NETWORK,
                Urls.shown(first),
                guarded
                        ? "the address guard refuses " + pageHost + ", or it cannot be reached"
                        : "the page at " + pageHost + " did not load (" + code + ")",
                "check the address, and where the form is sent");
    }

    private boolean isMain(CdpValue event) {
        return event.get("frameId").asString().equals(tab.targetId());
    }

    private static String id(CdpValue event) {
        return event.get("requestId").asString();
    }
}
