package dev.mdb.cdp;

import dev.mdb.CaptureOptions;
import java.time.Duration;
import java.util.Map;

/** Waits until a page is done, going by what it still has under way rather than by the clock. */
final class Settler {
    private static final String ACTIVITY = "window[Symbol.for('mdb.activity')]";
    // How soon a page that has something under way is looked at again.
    private static final Duration RECHECK = Duration.ofMillis(50);
    // The longest wait for new text, on a page that looks finished and on one that is empty or says it is loading.
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration PATIENCE_IF_UNFINISHED = Duration.ofSeconds(12);
    // A page that never stops adding text is cut off after this.
    private static final Duration LONGEST_GROWTH = Duration.ofSeconds(5);
    private static final int MAX_SCROLL_STEPS = 200;
    private static final int MAX_SCROLL_EXTENSIONS = 30;

    private final TabDriver tab;
    private final Navigation navigation;
    private final Traffic traffic;
    private final CaptureOptions options;

    Settler(TabDriver tab, Navigation navigation, CaptureOptions options) {
        this.tab = tab;
        this.navigation = navigation;
        this.traffic = new Traffic(tab);
        this.options = options;
    }

    /** Waits until a document has been parsed and no other is on its way. */
    void awaitDocument() {
        while (!navigation.isReady()) {
            tab.waitUntil(navigation::isReady, RECHECK.multipliedBy(5));
            // No event tells of a lost browser, but a command does.
            if (!navigation.isReady()) {
                tab.require("Inspector.enable", Map.of());
            }
        }
    }

    /**
     * Returns whether the document is whole, or false if it was still growing or loading at a bound.
     *
     * @throws CdpException if the document is replaced meanwhile
     */
    boolean settle() {
        traffic.forgetDocument();
        options.waitFor().ifPresent(this::awaitMatch);
        boolean whole = awaitQuiet();
        return options.scroll() && options.javaScript() ? scrollThrough() && whole : whole;
    }

    private void awaitMatch(String selector) {
        while (!Scripts.inPage(tab, Scripts.reader("exists", selector)).asBoolean()) {
            tab.waitUntil(() -> false, RECHECK);
        }
    }

    private boolean awaitQuiet() {
        long start = System.nanoTime();
        long lastGrowth = start;
        while (true) {
            int changes = traffic.changes();
            boolean wasLoading = navigation.isLoading();
            boolean wasFetching = traffic.anyInFlight();
            CdpValue page = Scripts.inPage(tab, options.javaScript() ? ACTIVITY + "?.look()" : "0");
            long now = System.nanoTime();
            boolean unfinished = page.get("unfinished").asBoolean();
            if (page.get("grew").asBoolean()) {
                lastGrowth = now;
                traffic.forgetRepeats();
            }
            boolean waiting = navigation.isLoading()
                    || page.get("busy").asBoolean()
                    || traffic.anyExpectedSoon()
                    || (unfinished
                            && (wasFetching
                                    || traffic.anyInFlight()
                                    || page.get("scheduled").asBoolean()));
            // Whatever ended during the look may have started something that the look did not see.
            if (!waiting && !wasLoading && changes == traffic.changes()) {
                return true;
            }
            if (now - lastGrowth > (unfinished ? PATIENCE_IF_UNFINISHED : PATIENCE).toNanos()) {
                return !unfinished;
            }
            if (!unfinished && lastGrowth - start > LONGEST_GROWTH.toNanos()) {
                return false;
            }
            if (waiting) {
                int seen = traffic.changes();
                boolean loading = navigation.isLoading();
                tab.waitUntil(() -> seen != traffic.changes() || loading != navigation.isLoading(), RECHECK);
            }
        }
    }

    private boolean scrollThrough() {
        int height = 0;
        int extensions = -1;
        for (int step = 0; step < MAX_SCROLL_STEPS && extensions < MAX_SCROLL_EXTENSIONS; step++) {
            CdpValue position = Scripts.inPage(tab, ACTIVITY + "?.forgetRepeats();" + Scripts.reader("scrollOn"));
            boolean extended = position.get("height").asInt() > height;
            if (!position.get("moved").asBoolean()) {
                return true;
            }
            extensions += extended ? 1 : 0;
            height = Math.max(height, position.get("height").asInt());
            traffic.forgetRepeats();
            if (!awaitQuiet()) {
                return false;
            }
        }
        return false;
    }
}
