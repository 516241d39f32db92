package dev.mdb.cdp.internal.pool;

import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.internal.load.Settler;
import dev.mdb.cdp.internal.read.PageReader;
import dev.mdb.cdp.internal.read.Snapshot;
import dev.mdb.cdp.internal.tab.World;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Has a blank tab show and read a sample, which loads nothing. A new renderer does much once only: it finds its fonts,
 * parses the default styles and compiles our scripts. After this, the first real page does not wait for that.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The tab works in order, so the last reply stands for all.
public final class WarmUp {
    private static final String SAMPLE = "<!doctype html><title>Sample</title><h1>Sample</h1><h2>0123456789</h2>"
            + "<p>The quick brown fox jumps over the lazy dog: <b>bold</b>, <i>italic</i>, <a href=#>linked</a> and "
            + "<code>fixed</code>.<ul><li style='font-family: sans-serif'>Without serifs, and <b>bold</b></ul>";

    private WarmUp() {}

    /** Completes when the tab has done all this, or has failed to: what is wrong with it is a capture's to report. */
    public static CompletableFuture<CdpTab> of(CdpTab tab) {
        tab.send("Page.setDocumentContent", Map.of("frameId", tab.targetId(), "html", SAMPLE));
        tab.send("Runtime.evaluate", Map.of("expression", Settler.LOOK));
        return tab.send(World.CREATE, World.in(tab.targetId()))
                .thenCompose(world -> {
                    String survey = PageReader.surveyScript(List.of(List.of("b")), true);
                    tab.send("Runtime.evaluate", World.describing(world, survey));
                    return tab.send(Snapshot.COMMAND, Snapshot.REQUEST);
                })
                .handle((snapshot, failure) -> tab);
    }
}
