package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.TabInput;
import dev.mdb.scout.internal.Waits;
import java.time.Duration;
import java.util.function.Predicate;

/** Does one thing in a tab, and tells what followed from it once the page is at rest and the records are complete. */
final class Action {
    private static final Duration LIMIT = Duration.ofSeconds(10);
    private static final Duration QUIET = Duration.ofMillis(200);
    private static final Duration UNANNOUNCED = Duration.ofSeconds(5);

    private final Tab tab;
    private final Page page;
    private final Baseline before;

    private Action(Tab tab) {
        this.tab = tab;
        this.page = tab.page;
        this.before = new Baseline(tab);
        page.learnPasswordFields();
    }

    /** @param step returns whether it has begun something that is not heard of until the server answers */
    static Effect run(Tab tab, Predicate<TabInput> step) {
        return tab.session.own(() -> {
            Action action = new Action(tab);
            boolean settled;
            try {
                settled = tab.page.withInput(input -> {
                    input.watch();
                    return action.settle(input, step.test(input));
                });
            } catch (CdpException e) {
                throw new MdbException(
                        Kind.BAD_TARGET, null, "the browser refused (" + e.getMessage() + ")", "look at the page", e);
            }
            return action.before.effect(tab, settled);
        });
    }

    private boolean settle(TabInput input, boolean unannounced) {
        if (unannounced) {
            Waits.until(
                    UNANNOUNCED,
                    () -> isHeldUp()
                            || before.hasNavigated()
                            || !before.downloads().isEmpty()
                            || !before.openedTabs().isEmpty());
        }
        long start = System.nanoTime();
        // A request may begin while the page is being looked at, so the records are asked again after it.
        return Waits.until(
                LIMIT,
                () -> isHeldUp()
                        || (!isRecording()
                                && input.settle(LIMIT.minusNanos(System.nanoTime() - start))
                                && !isRecording()));
    }

    private boolean isHeldUp() {
        return page.closed || page.dialog().isPresent();
    }

    /** Whether an answer, a new tab or a download is still coming in. */
    private boolean isRecording() {
        return !tab.network.isIdle(before.lastRecord, QUIET)
                || before.openedTabs().stream().anyMatch(other -> other.page.loading || !other.network.isIdle(0, QUIET))
                || before.downloads().stream().anyMatch(download -> download.state() == BrowserDownload.State.RUNNING);
    }
}
