package dev.mdb.cdp.internal.read;

import dev.mdb.CaptureOptions;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.Mark;
import dev.mdb.bundle.Screenshot;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.internal.tab.Scripts;
import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.cdp.internal.tab.World;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.Limits;
import dev.mdb.spi.Addresses;
import dev.mdb.spi.HostPolicy;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the page in a tab into a bundle. */
public final class PageReader {
    // Taller pictures exceed what the browser can draw in one piece.
    private static final int MAX_SCREENSHOT_SIDE = 16_384;
    private static final List<Mark> MARKS = List.of(Mark.SELECTED, Mark.EXCLUDED, Mark.POLICY, Mark.CONCEALED);

    private final TabDriver tab;
    private final CaptureOptions options;
    private final HostPolicy policy;
    private final TypedText typed = new TypedText();

    public PageReader(TabDriver tab, CaptureOptions options, HostPolicy policy) {
        this.tab = tab;
        this.options = options;
        this.policy = policy;
    }

    /** What is to be kept out of the bundle. */
    public TypedText typed() {
        return typed;
    }

    /** Refuses a mistyped selector before any page is loaded. */
    public void checkSelectors() {
        List<String> selectors = new ArrayList<>(options.select());
        selectors.addAll(options.exclude());
        options.waitFor().ifPresent(selectors::add);
        if (!selectors.isEmpty()) {
            CdpValue invalid = Scripts.inPage(tab, Scripts.reader("firstInvalid", selectors));
            if (invalid.isPresent()) {
                throw Failures.badSelector(invalid.asString());
            }
        }
    }

    /** Reads a tab that is ours: scrolled to the top, with its animations ended. */
    public Bundle.Builder readAtRest(World world, String url, boolean partial) {
        return read(world, url, true, partial);
    }

    /** Reads a tab that someone else is using. */
    public Bundle.Builder readUndisturbed() {
        CdpValue frame =
                tab.call("Page.getFrameTree", Map.of()).get("frameTree").get("frame");
        World world = new World(tab, frame.get("id").asString());
        int status = world.run("performance.getEntriesByType('navigation')[0]?.responseStatus")
                .asInt();
        String url = frame.get("url").asString();
        return read(world, url, false, false).status(Addresses.host(url).isEmpty() ? 0 : status);
    }

    private Bundle.Builder read(World world, String url, boolean ours, boolean partial) {
        String host = Addresses.host(url);
        List<String> dropped = policy.rulesFor(host).dropSelectors();
        Supplier<List<CdpValue>> survey =
                world.describe(surveyScript(List.of(options.select(), options.exclude(), dropped), ours));
        // Our own tab is closed if the survey finds the page too large. Another's must be spared that snapshot.
        Optional<CompletableFuture<CdpValue>> early = ours ? Optional.of(askForSnapshot()) : Optional.empty();
        Map<Mark, Set<Integer>> marks = marks(survey.get(), host, dropped);
        Snapshot snapshot = SnapshotParser.parse(tab.await(early.orElseGet(this::askForSnapshot)));
        if (snapshot.skipsOffscreenContent()) {
            // Sent together, so that the page is restored even if the snapshot is not waited for to the end.
            world.tell(Scripts.reader("renderSkipped"));
            CompletableFuture<CdpValue> complete = askForSnapshot();
            if (!ours) {
                world.run(Scripts.reader("restoreSkipped"));
            }
            snapshot = SnapshotParser.parse(tab.await(complete));
        }
        RemoteFrames remote = new RemoteFrames(tab.deadline());
        snapshot = remote.complete(snapshot, tab.session());
        Snapshot.Frame page = snapshot.frames().get(0);
        Box window = page.window();
        return Bundle.builder(typed.inAddress(snapshot.string(page.url)))
                .baseUrl(typed.inAddress(snapshot.string(page.baseUrl)))
                .title(typed.inText(snapshot.string(page.title)))
                .language(snapshot.language())
                .viewport(window)
                .partial(partial || remote.missedAny())
                .scrolled(ours && options.scroll() && options.javaScript() && !partial)
                .scriptsDisabled(!options.javaScript())
                .hasSelection(!options.select().isEmpty())
                .tree(TreeAssembler.assemble(snapshot, marks, options, typed))
                .screenshot(
                        options.screenshot()
                                ? screenshot(window.width(), Math.max(window.height(), page.contentHeight))
                                : null);
    }

    /** Readies the page for its snapshot, in one call, and returns the elements that the selectors match. */
    public static String surveyScript(List<List<String>> selectors, boolean ours) {
        return Scripts.reader("survey", selectors, Limits.ELEMENTS, ours);
    }

    private static Map<Mark, Set<Integer>> marks(List<CdpValue> found, String host, List<String> dropped) {
        CdpValue verdict = found.get(0).get("value");
        if (verdict.asBoolean()) {
            throw Failures.tooLarge(Limits.ELEMENTS + " elements");
        }
        if (found.size() == 1) {
            String invalid = verdict.asString();
            throw dropped.contains(invalid) ? Failures.badPolicySelector(invalid, host) : Failures.badSelector(invalid);
        }
        List<CdpValue> elements = found.get(1).get("value").asList();
        List<CdpValue> bits = found.get(2).get("value").asList();
        Map<Mark, Set<Integer>> marks = new EnumMap<>(Mark.class);
        for (int list = 0; list < MARKS.size(); list++) {
            int bit = 1 << list;
            marks.put(
                    MARKS.get(list),
                    IntStream.range(0, elements.size())
                            .filter(i -> (bits.get(i).get("value").asInt() & bit) != 0)
                            .mapToObj(i -> elements.get(i)
                                    .get("value")
                                    .get("backendNodeId")
                                    .asInt())
                            .collect(Collectors.toSet()));
        }
        return marks;
    }

    private CompletableFuture<CdpValue> askForSnapshot() {
        return tab.send(Snapshot.COMMAND, Snapshot.REQUEST);
    }

    private Screenshot screenshot(int width, int height) {
        Map<String, Integer> clip = Map.of(
                "x", 0,
                "y", 0,
                "width", Math.min(width, MAX_SCREENSHOT_SIDE),
                "height", Math.min(height, MAX_SCREENSHOT_SIDE),
                "scale", 1);
        CdpValue picture = tab.call("Page.captureScreenshot", Map.of("clip", clip, "captureBeyondViewport", true));
        return Screenshot.ofPng(Base64.getDecoder().decode(picture.get("data").asString()));
    }
}
