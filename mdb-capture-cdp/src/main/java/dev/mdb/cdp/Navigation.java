package dev.mdb.cdp;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Follows the main frame: which document it holds, how that arrived, and how far it has loaded. */
final class Navigation {
    private static final double LONGEST_FOLLOWED_REFRESH_SECONDS = 3;

    /** What is known of one request for a document. */
    static final class Response {
        int status;
        String url = "";
        String mimeType = "";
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
    private String pendingLoader = "";

    Navigation(TabDriver tab, String mainFrame, boolean followsRefresh) {
        this.mainFrame = mainFrame;
        onMainFrame(tab, "Network.requestWillBeSent", event -> {
            if (event.get("type").asString().equals("Document")) {
                pendingLoader = event.get("requestId").asString();
                responses.putIfAbsent(pendingLoader, new Response(responses.isEmpty()));
            }
        });
        onResponse(tab, "Network.responseReceived", (response, event) -> {
            response.status = event.get("response").get("status").asInt();
            response.url = event.get("response").get("url").asString();
            response.mimeType = event.get("response").get("mimeType").asString();
        });
        onResponse(tab, "Network.dataReceived", (response, event) -> {
            response.bytes += event.get("dataLength").asInt();
            if (response.bytes > SuppliedPage.MAX_BYTES) {
                throw SuppliedPage.tooLarge();
            }
        });
        onResponse(tab, "Network.loadingFailed", (response, event) -> {
            response.error = event.get("errorText").asString();
            arrived(event.get("requestId").asString());
        });
        tab.on("Page.frameNavigated", event -> committed(event.get("frame")));
        tab.on("Page.domContentEventFired", event -> parsed = true);
        onMainFrame(tab, "Page.frameStartedLoading", event -> loading = true);
        onMainFrame(tab, "Page.frameStoppedLoading", event -> {
            loading = false;
            parsed = true;
        });
        onMainFrame(
                tab,
                "Page.frameScheduledNavigation",
                event -> refreshDue =
                        followsRefresh && event.get("delay").asDouble() <= LONGEST_FOLLOWED_REFRESH_SECONDS);
        onMainFrame(tab, "Page.frameClearedScheduledNavigation", event -> refreshDue = false);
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

    private void committed(CdpValue frame) {
        if (frame.get("id").asString().equals(mainFrame)) {
            loader = frame.get("loaderId").asString();
            errorPage = frame.get("unreachableUrl").isPresent();
            parsed = false;
            loading = true;
            refreshDue = false;
            arrived(loader);
        }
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
