package dev.mdb.cdp;

import dev.mdb.spi.Cookie;
import dev.mdb.spi.CookieProvider;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides each request of a page before it is sent: answer it here, refuse it, or let it go. */
final class RequestGate {
    private static final String ONE_PIXEL_GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
    private static final Set<String> NEVER_NEEDED = Set.of("Media", "Font", "TextTrack", "Ping", "CSPViolationReport");
    // What a saved page may load from disk. Anything else could put a local file's text into the result.
    private static final Set<String> LOCAL_RESOURCES = Set.of("Stylesheet", "Script");

    private final TabDriver tab;
    private final String mainFrame;
    private final Optional<SuppliedPage> supplied;
    private final boolean offline;
    private final Optional<CookieProvider> cookies;
    private final Set<String> hostsWithCookies = new HashSet<>();
    private String targetUrl = "";
    private String targetRequest = "";
    private int imagesStubbed;

    RequestGate(
            TabDriver tab,
            String mainFrame,
            Optional<SuppliedPage> supplied,
            boolean offline,
            Optional<CookieProvider> cookies) {
        this.tab = tab;
        this.mainFrame = mainFrame;
        this.supplied = supplied;
        this.offline = offline;
        this.cookies = cookies;
    }

    void install() {
        tab.on("Fetch.requestPaused", this::decide);
        // Nobody is there to type a password; declining shows the server's own 401 page.
        tab.on(
                "Fetch.authRequired",
                event -> tab.tell(
                        "Fetch.continueWithAuth",
                        Map.of(
                                "requestId",
                                event.get("requestId").asString(),
                                "authChallengeResponse",
                                Map.of("response", "CancelAuth"))));
        tab.require("Fetch.enable", Map.of("handleAuthRequests", true));
    }

    int imagesStubbed() {
        return imagesStubbed;
    }

    private void decide(CdpValue event) {
        String id = event.get("requestId").asString();
        String type = event.get("resourceType").asString();
        String url = event.get("request").get("url").asString();
        if (type.equals("Document") && event.get("frameId").asString().equals(mainFrame)) {
            navigate(id, url, event.get("redirectedRequestId").asString());
        } else if (type.equals("Image")) {
            imagesStubbed++;
            answer(id, "image/gif", ONE_PIXEL_GIF);
        } else if (offline || NEVER_NEEDED.contains(type) || (isLocal(url) && !LOCAL_RESOURCES.contains(type))) {
            refuse(id);
        } else {
            allow(id);
        }
    }

    private void navigate(String id, String url, String redirectedFrom) {
        if (targetRequest.isEmpty() || targetRequest.equals(redirectedFrom)) {
            targetRequest = id;
            targetUrl = url;
            setCookies(url);
            supplied.ifPresentOrElse(page -> answer(id, page.contentType(), page.base64()), () -> allow(id));
        } else if (offline || isLocal(url) || (supplied.isPresent() && url.equals(targetUrl))) {
            refuse(id);
        } else {
            setCookies(url);
            allow(id);
        }
    }

    private void setCookies(String url) {
        String host = Addresses.host(url);
        if (cookies.isEmpty() || host.isEmpty() || !hostsWithCookies.add(host)) {
            return;
        }
        // One by one, so that a cookie which the browser rejects does not take the others with it.
        for (Cookie cookie : cookies.get().cookiesFor(host)) {
            Map<String, Object> params = new HashMap<>(Map.of(
                    "name", cookie.name(),
                    "value", cookie.value(),
                    "domain", cookie.domain(),
                    "path", cookie.path(),
                    "secure", cookie.secure(),
                    "httpOnly", cookie.httpOnly()));
            cookie.expires().ifPresent(time -> params.put("expires", time.getEpochSecond()));
            tab.tell("Network.setCookie", params);
        }
        // The store works in order: when it has answered this, the cookies are in it.
        tab.call("Network.getCookies", Map.of("urls", List.of(url)));
    }

    private static boolean isLocal(String url) {
        return url.startsWith("file:");
    }

    private void allow(String id) {
        tab.tell("Fetch.continueRequest", Map.of("requestId", id));
    }

    // Any other reason would replace the page or frame with the browser's error page.
    private void refuse(String id) {
        tab.tell("Fetch.failRequest", Map.of("requestId", id, "errorReason", "Aborted"));
    }

    private void answer(String id, String contentType, String base64) {
        List<Map<String, String>> headers = List.of(Map.of("name", "Content-Type", "value", contentType));
        tab.tell(
                "Fetch.fulfillRequest",
                Map.of("requestId", id, "responseCode", 200, "responseHeaders", headers, "body", base64));
    }
}
