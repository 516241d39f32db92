package dev.mdb.cdp.internal.load;

import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.Urls;
import dev.mdb.spi.Addresses;
import dev.mdb.spi.CookieProvider;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Decides each request of a page before it is sent: answer it here, refuse it, or let it go. */
final class RequestGate {
    private static final String ONE_PIXEL_GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
    // What sockets.js puts before the origin of a socket, in a request's address or a dialog's message.
    private static final String SOCKET_QUESTION = "/.mdb-may-connect?";
    private static final Set<String> NEVER_NEEDED = Set.of("Media", "TextTrack", "Ping", "CSPViolationReport");
    private static final Set<String> PICTURED = Set.of("Image", "Font");
    // What a saved page may load from disk. Anything else could put a local file's text into the result.
    private static final Set<String> LOCAL_RESOURCES = Set.of("Stylesheet", "Script");
    private static final Pattern SHOWN_TYPE =
            Pattern.compile("(text/(html|plain|xml|markdown)|image/|application/([\\w.-]+\\+)?(json|xml)).*|");

    private final TabDriver tab;
    private final String mainFrame;
    private final Visit visit;
    private final CookieJar jar;
    private final String userAgent;
    private final Map<String, CompletableFuture<?>> cookiesByHost = new HashMap<>();
    private final Map<String, Boolean> blockedHosts = new HashMap<>();
    private final Set<String> sentProxyPassword = new HashSet<>();
    private String targetUrl = "";
    private String targetRequest = "";
    private String pageHost = "";
    private String headerOrigin;
    private int imagesStubbed;
    private boolean shut;

    RequestGate(TabDriver tab, String mainFrame, Visit visit, CookieJar jar, String userAgent) {
        this.tab = tab;
        this.mainFrame = mainFrame;
        this.visit = visit;
        this.jar = jar;
        this.userAgent = userAgent;
        this.headerOrigin = visit.target().url();
        tab.on("Page.javascriptDialogOpening", this::closeDialog);
        tab.on("Fetch.authRequired", this::authenticate);
    }

    /** Refuses all requests from now on, so that the page holds still. */
    void shut() {
        shut = true;
    }

    int imagesStubbed() {
        return imagesStubbed;
    }

    void decide(HeldRequest request) {
        String type = request.type();
        String url = request.url();
        if (shut) {
            request.refuse();
        } else if (request.event().get("responseStatusCode").isPresent()
                || request.event().get("responseErrorReason").isPresent()) {
            stopDownload(request);
        } else if (type.equals("Document")
                && request.event().get("frameId").asString().equals(mainFrame)) {
            navigate(request);
        } else if (url.contains(SOCKET_QUESTION)) {
            decideSocket(url, allowed -> request.answer("text/plain", base64(allowed.toString())));
        } else if (PICTURED.contains(type) && mayPicture(url)) {
            allow(request);
        } else if (type.equals("Image")) {
            imagesStubbed++;
            request.answer("image/gif", ONE_PIXEL_GIF);
        } else if (type.equals("Font")) {
            // A script that waits for its fonts would fail if they were refused.
            request.answer("font/ttf", EmptyFont.BASE64);
        } else if (visit.options().offline()
                || NEVER_NEEDED.contains(type)
                || (Urls.isFile(url) && !LOCAL_RESOURCES.contains(type))
                || isBlocked(url)) {
            request.refuse();
        } else {
            allow(request);
        }
    }

    private void navigate(HeldRequest request) {
        String url = request.url();
        if (targetRequest.isEmpty() && visit.url().equals(visit.target().url())) {
            // The browser's own spelling of the host, which is what later requests are compared with.
            headerOrigin = url;
        }
        if (targetRequest.isEmpty()
                || targetRequest.equals(
                        request.event().get("redirectedRequestId").asString())) {
            targetRequest = request.id();
            targetUrl = url;
            pageHost = Addresses.host(url);
            visit.supplied()
                    .ifPresentOrElse(
                            page -> withCookies(url, () -> request.answer(page.contentType(), page.base64())),
                            () -> allow(request));
        } else if (visit.options().offline()
                || Urls.isFile(url)
                || (visit.supplied().isPresent() && url.equals(targetUrl))) {
            request.refuse();
        } else {
            pageHost = Addresses.host(url);
            allow(request);
        }
    }

    private void closeDialog(CdpValue dialog) {
        Consumer<Boolean> close = accept -> tab.tell("Page.handleJavaScriptDialog", Map.of("accept", accept));
        String message = dialog.get("message").asString();
        if (message.startsWith(SOCKET_QUESTION)) {
            decideSocket(message, close);
        } else {
            close.accept(dialog.get("type").asString().equals("beforeunload"));
        }
    }

    private void decideSocket(String question, Consumer<Boolean> answer) {
        String origin = question.substring(question.indexOf(SOCKET_QUESTION) + SOCKET_QUESTION.length());
        if (shut || visit.options().offline() || isBlocked(origin)) {
            answer.accept(false);
        } else {
            withCookies(origin, () -> answer.accept(true));
        }
    }

    /** Runs a step once the browser has the host's cookies. Which of them a request carries is the browser's to say. */
    @SuppressWarnings("FutureReturnValueIgnored") // The step runs either way, and a lost tab is reported elsewhere.
    private void withCookies(String url, Runnable step) {
        String host = Addresses.host(url);
        Optional<CookieProvider> provider = visit.cookies();
        if (host.isEmpty() || provider.isEmpty()) {
            step.run();
            return;
        }
        cookiesByHost
                .computeIfAbsent(host, key -> jar.add(tab, url, provider.get().cookiesFor(host)))
                .whenComplete((done, failure) -> step.run());
    }

    /** A screenshot gets its images and fonts, but from disk only those in the saved page's folder. */
    private boolean mayPicture(String url) {
        if (!visit.options().screenshot() || visit.options().offline()) {
            return false;
        }
        String page = Urls.withoutQuery(targetUrl);
        return Urls.isFile(url)
                ? Urls.isFile(page) && url.startsWith(page.substring(0, page.lastIndexOf('/') + 1))
                : !isBlocked(url);
    }

    private boolean isBlocked(String url) {
        String host = Addresses.host(url);
        return !host.equals(pageHost)
                && blockedHosts.computeIfAbsent(host, key -> visit.rulesAt(url).blocked());
    }

    private void stopDownload(HeldRequest request) {
        CdpValue response = request.event();
        int status = response.get("responseStatusCode").asInt();
        boolean download = status / 100 == 2
                && (header(response, "content-disposition").startsWith("attachment")
                        || !SHOWN_TYPE.matcher(header(response, "content-type")).matches());
        if (!download) {
            request.send();
            return;
        }
        request.refuse();
        if (request.id().equals(targetRequest)) {
            throw Failures.notAPage("a download");
        }
    }

    private static String header(CdpValue response, String name) {
        return response.get("responseHeaders").asList().stream()
                .filter(header -> header.get("name").asString().equalsIgnoreCase(name))
                .map(header -> header.get("value").asString().strip().toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse("");
    }

    // Nobody is there to type a password; declining shows the server's own 401 page.
    private void authenticate(CdpValue event) {
        String id = event.get("requestId").asString();
        Map<String, String> response = Map.of("response", "CancelAuth");
        if (event.get("authChallenge").get("source").asString().equals("Proxy")) {
            String url = event.get("request").get("url").asString();
            Optional<String> login = visit.settings()
                    .proxy()
                    .or(() -> visit.settings()
                            .proxyRules()
                            .flatMap(rules -> url.startsWith("https:") ? rules.https() : rules.http()))
                    .map(URI::getUserInfo);
            if (login.isEmpty() || !sentProxyPassword.add(id)) {
                throw Failures.network("ERR_PROXY_AUTH_REQUESTED");
            }
            String[] parts = login.get().split(":", 2);
            response = Map.of(
                    "response",
                    "ProvideCredentials",
                    "username",
                    parts[0],
                    "password",
                    parts.length > 1 ? parts[1] : "");
        }
        tab.tell("Fetch.continueWithAuth", Map.of("requestId", id, "authChallengeResponse", response));
    }

    private void allow(HeldRequest request) {
        Map<String, String> added = headersFor(request);
        withCookies(request.url(), () -> request.send(added));
    }

    // Headers that are set here hold for one hop, so a redirect cannot carry them to another origin.
    private Map<String, String> headersFor(HeldRequest request) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (request.type().equals("Other")) {
            // The browser asks for some workers' scripts under its own name, whatever the tab is told.
            headers.put("User-Agent", userAgent);
        }
        Map<String, String> extra = visit.options().headers();
        if (!extra.isEmpty() && Addresses.trusts(headerOrigin, request.url())) {
            extra.forEach((name, value) -> {
                // The page's validators would make a server withhold its scripts and styles too.
                boolean condition = name.regionMatches(true, 0, "If-", 0, 3);
                // The browser takes a referrer only with the navigation.
                if (!name.equalsIgnoreCase("Referer")
                        && (!condition || request.id().equals(targetRequest))) {
                    headers.put(name, value);
                }
            });
        }
        return headers;
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }
}
