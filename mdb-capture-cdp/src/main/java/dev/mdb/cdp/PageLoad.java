package dev.mdb.cdp;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureRequest;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One capture in a tab of its own: prepare, navigate, wait, read. */
final class PageLoad {
    private static final int WINDOW_WIDTH = 1280;
    private static final int WINDOW_HEIGHT = 900;
    // Waiting ends this much before the timeout, or a tenth of it, to leave time for reading.
    private static final Duration READING_RESERVE = Duration.ofSeconds(1);
    // A huge page on a busy machine may need more than the reserve; a late result is better than none.
    private static final Duration READING_LIMIT = Duration.ofSeconds(15);
    private static final int MAX_FAILURES_PER_DOCUMENT = 3;

    private final TabDriver tab;
    private final Target target;
    private final CaptureOptions options;
    private final boolean overHttp;
    private final RequestGate gate;
    private final Navigation navigation;
    private final Settler settler;
    private final PageReader reader;

    PageLoad(TabDriver tab, CaptureRequest request, Optional<SuppliedPage> supplied, BackendSettings settings) {
        this.tab = tab;
        this.target = request.target();
        this.options = request.options();
        this.overHttp = supplied.isEmpty();
        tab.setDeadline(Deadline.after(options.timeout()
                .minus(Collections.min(
                        List.of(READING_RESERVE, options.timeout().dividedBy(10))))));
        this.reader = new PageReader(tab, options, settings.policy());
        String mainFrame = reader.mainFrame().get("id").asString();
        this.gate = new RequestGate(tab, mainFrame, supplied, options.offline(), settings.cookies());
        this.navigation = new Navigation(tab, mainFrame, !options.offline());
        this.settler = new Settler(tab, navigation, options);
    }

    Bundle.Builder run() {
        prepare();
        return navigate()
                .orElseGet(this::waitAndRead)
                .requestedUrl(target.address())
                .imageRequestsStubbed(gate.imagesStubbed());
    }

    private void prepare() {
        tab.on(
                "Page.javascriptDialogOpening",
                dialog -> tab.tell(
                        "Page.handleJavaScriptDialog",
                        Map.of("accept", dialog.get("type").asString().equals("beforeunload"))));
        tab.on("Inspector.targetCrashed", event -> {
            throw Failures.tabLost();
        });
        tab.require("Page.enable", Map.of());
        // Bodies are never read back, so the browser need not keep them.
        tab.require("Network.enable", Map.of("maxTotalBufferSize", 1024, "maxResourceBufferSize", 1024));
        tab.require("Network.setBypassServiceWorker", Map.of("bypass", true));
        tab.require("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        tab.require(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", WINDOW_WIDTH, "height", WINDOW_HEIGHT, "deviceScaleFactor", 1, "mobile", false));
        if (options.javaScript()) {
            String source = Scripts.ACTIVITY + (options.offline() ? "\n" + Scripts.OFFLINE : "");
            tab.require("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
        } else {
            tab.require("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        }
        gate.install();
        reader.checkSelectors();
        String agent = tab.call("Browser.getVersion", Map.of()).get("userAgent").asString();
        tab.call("Emulation.setUserAgentOverride", Map.of("userAgent", agent.replace("HeadlessChrome", "Chrome")));
    }

    /** Returns a result only if there is no page to wait for. */
    private Optional<Bundle.Builder> navigate() {
        CdpValue outcome;
        try {
            outcome = tab.call("Page.navigate", Map.of("url", target.address()));
        } catch (CdpException e) {
            throw new MdbException(Kind.BAD_TARGET, null, "the browser cannot read this address", "correct it", e);
        }
        if (outcome.get("isDownload").asBoolean()) {
            throw Failures.notAPage("a download");
        }
        String error = outcome.get("errorText").asString();
        if (error.isEmpty()) {
            return Optional.empty();
        }
        if (error.endsWith("ERR_ABORTED")) {
            // A tab that crashes or closes also aborts its navigation; this reports that instead.
            reader.mainFrame();
        }
        Navigation.Response response =
                navigation.response(outcome.get("loaderId").asString());
        return error.endsWith("ERR_HTTP_RESPONSE_CODE_FAILURE")
                ? Optional.empty()
                : Optional.of(withoutPage(response, error));
    }

    // A status with no body is still the server's answer. The browser's page about it is not.
    private static Bundle.Builder withoutPage(Navigation.Response response, String error) {
        if (response.status >= 400 || response.status == 204 || response.status == 205) {
            return Bundle.builder(response.url).status(response.status);
        }
        throw Failures.network(error);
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
            settler.awaitDocument();
            String document = navigation.document();
            try {
                boolean whole = navigation.showsError() || settler.settle();
                if (isStill(document)) {
                    Bundle.Builder bundle = read(whole);
                    if (isStill(document)) {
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

    private boolean isStill(String document) {
        return navigation.isReady() && navigation.document().equals(document);
    }

    private Bundle.Builder readWhatRendered() {
        tab.setDeadline(Deadline.after(READING_LIMIT));
        tab.tell("Page.stopLoading", Map.of());
        tab.tell("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        tab.tell("Runtime.terminateExecution", Map.of());
        // If no script was running, the next one is ended instead: let that be this one.
        tab.tell("Runtime.evaluate", Map.of("expression", "0"));
        Bundle.Builder bundle = read(false);
        NodeTree tree = bundle.build().tree();
        if (!navigation.showsError()
                && IntStream.range(0, tree.size())
                        .noneMatch(node ->
                                tree.isRendered(node) && !tree.text(node).isBlank())) {
            throw Failures.timeout();
        }
        return bundle;
    }

    private Bundle.Builder read(boolean whole) {
        Navigation.Response response = navigation.response();
        if (navigation.showsError()) {
            return withoutPage(response, response.error);
        }
        if (response.mimeType.equals("application/pdf")) {
            throw Failures.notAPage("a PDF");
        }
        boolean served = overHttp || !response.first;
        return reader.readAtRest().status(served ? response.status : 0).partial(!whole || response.brokeOff());
    }
}
