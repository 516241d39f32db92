package dev.mdb.cdp.internal.load;

import dev.mdb.bundle.ResponseHeaders;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.Limits;
import dev.mdb.spi.Addresses;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Follows the main frame: which document it holds, how that arrived, and how far it has loaded. */
public final class Navigation {
    // A refresh this soon is a redirect. A later one is waited for only if the page looks unfinished.
    private static final double REDIRECT_SECONDS = 3;
    private static final double LONGEST_AWAITED_REFRESH_SECONDS = 10;
    // A page that has reloaded itself this often is keeping itself up to date.
    private static final int MAX_RELOADS = 2;
    private static final int MAX_DOCUMENTS = 20;
    private static final int MAX_FOREIGN_FRAMES = 16;

    /** What is known of one request for a document. */
    static final class Response {
        int status;
        String url = "";
        String mimeType = "";
        ResponseHeaders headers = ResponseHeaders.none();
        String error = "";
        long bytes;
        final boolean first;

        Response(boolean first) {
            this.first = first;
        }

        /** Whether the body ended early, which leaves a page that looks complete. */
        boolean brokeOff() {
            return !error.isEmpty();
        }
    }

    private final String mainFrame;
    // By loader id, which is also the id of the document's request.
    private final Map<String, Response> responses = new HashMap<>();
    private String loader = "";
    private boolean errorPage;
    private boolean parsed;
    private boolean loading;
    private boolean refreshDue;
    private boolean refreshLater;
    private String pendingLoader = "";
    private String url = "";
    private int documents;
    private int reloads;
    private boolean connected;
    private boolean requested;
    private boolean limited = true;
    private final Set<String> foreignFrames = new LinkedHashSet<>();

    Navigation(TabDriver tab, String mainFrame, boolean followsRefresh) {
        this.mainFrame = mainFrame;
        onMainFrame(tab, "Network.requestWillBeSent", event -> {
            if (event.get("type").asString().equals("Document")) {
                requested = false;
                pendingLoader = event.get("requestId").asString();
                responses.putIfAbsent(pendingLoader, new Response(responses.isEmpty()));
                response(pendingLoader).url = event.get("request").get("url").asString();
            }
        });
        // This comes as a request's headers go out on a connection.
        tab.on("Network.requestWillBeSentExtraInfo", event -> connected = true);
        onResponse(tab, "Network.responseReceived", (response, event) -> {
            response.status = event.get("response").get("status").asInt();
            response.url = event.get("response").get("url").asString();
            response.mimeType = event.get("response").get("mimeType").asString();
            response.headers = kept(event.get("response").get("headers"));
            if (limited
                    && declaredLength(event.get("response").get("headers")) > Limits.DOCUMENT_BYTES
                    && response.mimeType.startsWith("text/")) {
                throw SuppliedPage.tooLarge();
            }
        });
        // The browser abandons a navigation that is answered with 304, and tells of the answer only here.
        onResponse(tab, "Network.responseReceivedExtraInfo", (response, event) -> {
            if (response.status == 0 && event.get("statusCode").asInt() == 304) {
                response.status = 304;
                response.headers = kept(event.get("headers"));
            }
        });
        onResponse(tab, "Network.dataReceived", (response, event) -> {
            response.bytes += event.get("dataLength").asInt();
            if (limited && response.bytes > Limits.DOCUMENT_BYTES) {
                throw SuppliedPage.tooLarge();
            }
        });
        onResponse(tab, "Network.loadingFailed", (response, event) -> {
            response.error = event.get("errorText").asString();
            // Any other failure is followed by the browser's error page.
            if (event.get("canceled").asBoolean()) {
                arrived(event.get("requestId").asString());
            }
        });
        tab.on(
                "Page.frameNavigated",
                event -> committed(
                        event.get("frame"), event.get("type").asString().equals("BackForwardCacheRestore")));
        tab.on("Page.domContentEventFired", event -> parsed = true);
        onMainFrame(
                tab,
                "Page.frameRequestedNavigation",
                event -> requested = event.get("disposition").asString().equals("currentTab")
                        && !Addresses.host(event.get("url").asString()).isEmpty());
        onMainFrame(tab, "Page.navigatedWithinDocument", event -> requested = false);
        onMainFrame(tab, "Page.frameStartedLoading", event -> loading = true);
        onMainFrame(tab, "Page.frameStoppedLoading", event -> {
            loading = false;
            parsed = true;
            if (response(pendingLoader).brokeOff()) {
                pendingLoader = "";
            }
        });
        onMainFrame(tab, "Page.frameScheduledNavigation", event -> {
            boolean followed = followsRefresh
                    && (reloads < MAX_RELOADS || !event.get("url").asString().equals(url));
            refreshDue = followed && event.get("delay").asDouble() <= REDIRECT_SECONDS;
            refreshLater = followed && event.get("delay").asDouble() <= LONGEST_AWAITED_REFRESH_SECONDS;
        });
        onMainFrame(tab, "Page.frameClearedScheduledNavigation", event -> {
            refreshDue = false;
            refreshLater = false;
        });
        tab.on(
                "Page.frameDetached",
                event -> foreignFrames.remove(event.get("frameId").asString()));
    }

    /** Follows a tab that someone else has loaded, and whose pages need not keep to a capture's limits. */
    public static Navigation ofLiveTab(TabDriver tab, String mainFrame) {
        Navigation navigation = new Navigation(tab, mainFrame, true);
        navigation.loader = "loaded before";
        navigation.parsed = true;
        navigation.limited = false;
        return navigation;
    }

    boolean isLimited() {
        return limited;
    }

    /** The pages that actions lead to are no redirects. */
    void forgetRedirects() {
        documents = 0;
        reloads = 0;
        requested = false;
    }

    /** Whether the page has asked to leave, and the browser has yet to send the request. */
    boolean isRequested() {
        return requested;
    }

    String mainFrame() {
        return mainFrame;
    }

    /** The address that the document was loaded at. */
    String url() {
        return url;
    }

    /** Whether any request has got as far as a server. */
    boolean hasConnected() {
        return connected;
    }

    /** Whether the document will refresh or redirect in a few seconds. */
    boolean refreshesLater() {
        return refreshLater;
    }

    /** The ids of frames that hold a document of another origin. */
    List<String> foreignFrames() {
        return List.copyOf(foreignFrames);
    }

    /** Whether this document is still the one that is ready. */
    boolean isStill(String document) {
        return isReady() && loader.equals(document);
    }

    /** Names the document that the frame holds; empty until the first one arrives. */
    String document() {
        return loader;
    }

    /** Whether a document has been parsed to its end, and no other is on its way. */
    boolean isReady() {
        return !loader.isEmpty() && parsed && pendingLoader.isEmpty() && !refreshDue;
    }

    boolean isLoading() {
        return loading;
    }

    /** Whether the frame shows the browser's own error page. */
    boolean showsError() {
        return errorPage;
    }

    Response response() {
        return response(loader);
    }

    Response response(String loaderId) {
        return responses.getOrDefault(loaderId, new Response(false));
    }

    private void committed(CdpValue frame, boolean restored) {
        String id = frame.get("id").asString();
        String address = frame.get("url").asString();
        if (!id.equals(mainFrame)) {
            if (!Addresses.host(address).isEmpty()
                    && !Addresses.sameOrigin(url, address)
                    && foreignFrames.size() < MAX_FOREIGN_FRAMES) {
                foreignFrames.add(id);
            }
        } else if (!loader.isEmpty() || !address.equals("about:blank")) {
            if (++documents > MAX_DOCUMENTS && limited) {
                throw Failures.network("ERR_TOO_MANY_REDIRECTS");
            }
            reloads = address.equals(url) ? reloads + 1 : 0;
            url = address;
            loader = frame.get("loaderId").asString();
            errorPage = frame.get("unreachableUrl").isPresent();
            // One that comes back from the browser's cache is not parsed again.
            parsed = restored;
            loading = !restored;
            refreshDue = false;
            refreshLater = false;
            foreignFrames.clear();
            arrived(loader);
        }
    }

    private static ResponseHeaders kept(CdpValue headers) {
        return ResponseHeaders.of(headers.asMap().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, header -> header.getValue().asString())));
    }

    private static double declaredLength(CdpValue headers) {
        return headers.asMap().entrySet().stream()
                .filter(header -> header.getKey().equalsIgnoreCase("Content-Length"))
                .map(header -> header.getValue().asString())
                .filter(length -> length.matches("\\d+"))
                .mapToDouble(Double::parseDouble)
                .sum();
    }

    private void arrived(String loaderId) {
        if (pendingLoader.equals(loaderId)) {
            pendingLoader = "";
        }
    }

    private void onMainFrame(TabDriver tab, String name, Consumer<CdpValue> handler) {
        tab.on(name, event -> {
            if (event.get("frameId").asString().equals(mainFrame)) {
                handler.accept(event);
            }
        });
    }

    private void onResponse(TabDriver tab, String name, BiConsumer<Response, CdpValue> handler) {
        tab.on(name, event -> {
            Response response = responses.get(event.get("requestId").asString());
            if (response != null) {
                handler.accept(response, event);
            }
        });
    }
}
