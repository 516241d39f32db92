package dev.mdb.cdp;

import dev.mdb.CaptureOptions;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.Mark;
import dev.mdb.bundle.Screenshot;
import dev.mdb.spi.HostPolicy;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the page in a tab into a bundle. */
final class PageReader {
    private static final int MAX_ELEMENTS = 500_000;
    // Taller pictures exceed what the browser can draw in one piece.
    private static final int MAX_SCREENSHOT_SIDE = 16_384;

    private final TabDriver tab;
    private final CaptureOptions options;
    private final HostPolicy policy;

    PageReader(TabDriver tab, CaptureOptions options, HostPolicy policy) {
        this.tab = tab;
        this.options = options;
        this.policy = policy;
    }

    CdpValue mainFrame() {
        return tab.call("Page.getFrameTree", Map.of()).get("frameTree").get("frame");
    }

    /** Refuses a mistyped selector before any page is loaded. */
    void checkSelectors() {
        List<String> selectors = new ArrayList<>(options.select());
        selectors.addAll(options.exclude());
        options.waitFor().ifPresent(selectors::add);
        if (!selectors.isEmpty()) {
            refuseIfPresent(Scripts.inPage(tab, Scripts.reader("firstInvalid", selectors)));
        }
    }

    /** Reads a tab that is ours: scrolled to the top, with its animations ended. */
    Bundle.Builder readAtRest() {
        World world = new World(mainFrame());
        world.run("comeToRest", options.scroll());
        return read(world);
    }

    /** Reads a tab that someone else is using. */
    Bundle.Builder readUndisturbed() {
        World world = new World(mainFrame());
        try {
            return read(world);
        } finally {
            tab.tell("Runtime.evaluate", Map.of("expression", Scripts.reader("restoreSkipped"), "contextId", world.id));
        }
    }

    private Bundle.Builder read(World world) {
        if (world.run("countElements").asInt() > MAX_ELEMENTS) {
            throw Failures.tooLarge(MAX_ELEMENTS + " elements");
        }
        Snapshot snapshot = snapshot();
        if (snapshot.skipsOffscreenContent()) {
            world.run("renderSkipped");
            snapshot = snapshot();
        }
        Snapshot.Frame page = snapshot.frames().get(0);
        Map<Mark, Set<Integer>> marks = new EnumMap<>(Mark.class);
        marks.put(Mark.SELECTED, world.matches(options.select()));
        marks.put(Mark.EXCLUDED, world.matches(options.exclude()));
        String url = snapshot.string(page.url);
        marks.put(
                Mark.POLICY, world.matches(policy.rulesFor(Addresses.host(url)).dropSelectors()));
        Box window = page.window();
        return Bundle.builder(url)
                .baseUrl(snapshot.string(page.baseUrl))
                .title(snapshot.string(page.title))
                .language(snapshot.language())
                .viewport(window)
                .hasSelection(!options.select().isEmpty())
                .scriptsDisabled(!options.javaScript())
                .tree(TreeAssembler.assemble(snapshot, marks, options.javaScript()))
                .screenshot(
                        options.screenshot()
                                ? screenshot(window.width(), Math.max(window.height(), page.contentHeight))
                                : null);
    }

    private Snapshot snapshot() {
        return SnapshotParser.parse(tab.call(
                "DOMSnapshot.captureSnapshot",
                Map.of("computedStyles", Snapshot.PROPERTIES, "includePaintOrder", true)));
    }

    private Screenshot screenshot(int width, int height) {
        Map<String, Integer> clip = Map.of(
                "x",
                0,
                "y",
                0,
                "width",
                Math.min(width, MAX_SCREENSHOT_SIDE),
                "height",
                Math.min(height, MAX_SCREENSHOT_SIDE),
                "scale",
                1);
        CdpValue picture = tab.call("Page.captureScreenshot", Map.of("clip", clip, "captureBeyondViewport", true));
        return Screenshot.ofPng(Base64.getDecoder().decode(picture.get("data").asString()));
    }

    private static void refuseIfPresent(CdpValue invalidSelector) {
        if (invalidSelector.isPresent()) {
            throw Failures.badSelector(invalidSelector.asString());
        }
    }

    /** A script context that shares the page's DOM but none of its variables, so the page cannot tamper with it. */
    private final class World {
        private final int id;

        World(CdpValue frame) {
            id = tab.call(
                            "Page.createIsolatedWorld",
                            Map.of("frameId", frame.get("id").asString(), "worldName", "mdb"))
                    .get("executionContextId")
                    .asInt();
        }

        CdpValue run(String function, Object... arguments) {
            return Scripts.evaluate(
                            tab,
                            Map.of(
                                    "expression",
                                    Scripts.reader(function, arguments),
                                    "contextId",
                                    id,
                                    "returnByValue",
                                    true))
                    .get("value");
        }

        /** Returns the matching elements by the ids that the snapshot uses. */
        Set<Integer> matches(List<String> selectors) {
            if (selectors.isEmpty()) {
                return Set.of();
            }
            refuseIfPresent(run("firstInvalid", selectors));
            CdpValue found = Scripts.evaluate(
                    tab,
                    Map.of(
                            "expression", Scripts.reader("matches", selectors),
                            "contextId", id,
                            "serializationOptions", Map.of("serialization", "deep", "maxDepth", 2)));
            return found.get("deepSerializedValue").get("value").asList().stream()
                    .map(node -> node.get("value").get("backendNodeId").asInt())
                    .collect(Collectors.toSet());
        }
    }
}
