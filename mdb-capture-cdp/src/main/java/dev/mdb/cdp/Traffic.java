package dev.mdb.cdp;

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
    // An address that is asked again and again, while the page gains no text, is being polled.
    private static final int POLL_REPEATS = 3;

    private final Map<String, Deadline> inFlight = new HashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private int changes;

    Traffic(TabDriver tab) {
        tab.on("Network.requestWillBeSent", this::started);
        tab.on("Network.loadingFinished", this::ended);
        tab.on("Network.loadingFailed", this::ended);
    }

    /** Rises whenever a request that matters starts or ends. */
    int changes() {
        return changes;
    }

    boolean anyInFlight() {
        return !inFlight.isEmpty();
    }

    boolean anyExpectedSoon() {
        return inFlight.values().stream().anyMatch(patience -> !patience.passed());
    }

    void forgetRepeats() {
        repeats.clear();
    }

    void forgetDocument() {
        inFlight.values().removeIf(Deadline::passed);
        forgetRepeats();
    }

    private void started(CdpValue event) {
        String type = event.get("type").asString();
        String url = Addresses.withoutQuery(event.get("request").get("url").asString());
        // A worker's script has no loader, and its end is reported to the worker's own session.
        if ((CODE.contains(type) || DATA.contains(type))
                && !event.get("loaderId").asString().isEmpty()) {
            boolean polled = repeats.merge(url, 1, Integer::sum) > POLL_REPEATS;
            Duration patience = CODE.contains(type) ? CODE_PATIENCE : DATA_PATIENCE;
            inFlight.put(event.get("requestId").asString(), Deadline.after(polled ? Duration.ZERO : patience));
            changes += polled ? 0 : 1;
        }
    }

    private void ended(CdpValue event) {
        Deadline patience = inFlight.remove(event.get("requestId").asString());
        if (patience != null && !patience.passed()) {
            changes++;
        }
    }
}
