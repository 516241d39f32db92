package dev.mdb.cdp.internal.load;

import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.cdp.internal.wire.Deadline;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.Limits;
import dev.mdb.cdp.internal.wire.Urls;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The requests in flight that may still change what a page shows. */
final class Traffic {
    private static final Set<String> CODE = Set.of("Script", "Stylesheet");
    private static final Set<String> DATA = Set.of("XHR", "Fetch", "Document");
    // Data that takes longer than this, on a page that looks finished, is taken for a long poll.
    private static final Duration DATA_PATIENCE = Duration.ofSeconds(2);
    private static final Duration CODE_PATIENCE = Duration.ofSeconds(5);
    private static final Duration STREAM_PATIENCE = Duration.ofMillis(500);
    // An address that is asked again and again, while the page gains no text, is being polled.
    private static final int POLL_REPEATS = 3;

    private record Request(String frame, String loader, Deadline patience) {}

    private final Map<String, Request> inFlight = new HashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private int changes;
    private long bytes;

    Traffic(TabDriver tab, boolean limited) {
        tab.on("Network.requestWillBeSent", this::started);
        if (limited) {
            tab.on("Network.dataReceived", this::received);
        }
        tab.on("Network.loadingFinished", this::ended);
        tab.on("Network.loadingFailed", this::ended);
        // The requests of a frame that is removed, or moves to another process, end unreported.
        tab.on(
                "Page.frameDetached",
                event -> inFlight.values()
                        .removeIf(request ->
                                request.frame().equals(event.get("frameId").asString())));
        // A stream never ends, so only its first message is waited for.
        tab.on(
                "Network.webSocketCreated",
                event -> begin(event, event.get("url").asString(), STREAM_PATIENCE));
        tab.on("Network.webSocketFrameReceived", this::ended);
        tab.on("Network.webSocketClosed", this::ended);
        tab.on("Network.eventSourceMessageReceived", this::ended);
    }

    /** Rises whenever a request that matters starts or ends. */
    int changes() {
        return changes;
    }

    boolean anyInFlight() {
        return !inFlight.isEmpty();
    }

    boolean anyExpectedSoon() {
        return inFlight.values().stream()
                .anyMatch(request -> !request.patience().passed());
    }

    void forgetRepeats() {
        repeats.clear();
    }

    /** The browser does not always report the end of a request whose document has gone. */
    void forgetOtherDocuments(String mainFrame, String current) {
        inFlight.values()
                .removeIf(request ->
                        request.frame().equals(mainFrame) && !request.loader().equals(current));
        forgetRepeats();
    }

    private void started(CdpValue event) {
        String type = event.get("type").asString();
        String url = event.get("request").get("url").asString();
        // A worker's script has no loader, and its end is reported to the worker's own session.
        if (event.get("loaderId").asString().isEmpty()) {
            return;
        }
        if (CODE.contains(type) || DATA.contains(type)) {
            begin(event, url, CODE.contains(type) ? CODE_PATIENCE : DATA_PATIENCE);
        } else if (type.equals("EventSource")) {
            begin(event, url, STREAM_PATIENCE);
        }
    }

    private void begin(CdpValue event, String url, Duration patience) {
        boolean polled = repeats.merge(Urls.withoutQuery(url), 1, Integer::sum) > POLL_REPEATS;
        inFlight.put(
                event.get("requestId").asString(),
                new Request(
                        event.get("frameId").asString(),
                        event.get("loaderId").asString(),
                        Deadline.after(polled ? Duration.ZERO : patience)));
        changes += polled ? 0 : 1;
    }

    private void received(CdpValue event) {
        bytes += event.get("dataLength").asInt();
        if (bytes > Limits.RECEIVED_BYTES) {
            throw Failures.tooLarge((Limits.RECEIVED_BYTES >> 20) + " MiB of responses");
        }
    }

    private void ended(CdpValue event) {
        Request request = inFlight.remove(event.get("requestId").asString());
        if (request != null && !request.patience().passed()) {
            changes++;
        }
    }
}
