package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Does one thing in a tab, and waits for what follows from it: requests, loading, short timers and changes. */
@SuppressWarnings(
        "FutureReturnValueIgnored") // Restoring the timers of a document that has gone fails, and need not work.
final class Action {
    private static final String TIMERS = Texts.resource("timers.js");
    private static final Duration LIMIT = Duration.ofSeconds(10);
    private static final Duration QUIET = Duration.ofMillis(200);
    // A page with a clock or an animation never stops changing.
    private static final Duration RESTLESS = Duration.ofSeconds(2);
    private static final Duration UNANNOUNCED = Duration.ofSeconds(5);

    private final Tab tab;
    private final Page page;
    private final Baseline before;
    private final Optional<String> timers;
    private String version = "";
    private long changedAt;
    private long loadedAt;

    private Action(Tab tab) {
        this.tab = tab;
        this.page = tab.page;
        this.before = new Baseline(tab);
        page.learnPasswordFields();
        this.timers = isHeldUp()
                ? Optional.empty()
                : page.unlessGone(() -> page.call("Runtime.evaluate", Map.of("expression", TIMERS))
                        .get("result")
                        .get("objectId")
                        .asString());
    }

    /** @param step returns whether it has begun something that is not heard of until the server answers */
    static Effect run(Tab tab, BooleanSupplier step) {
        return tab.session.own(() -> {
            Action action = new Action(tab);
            boolean settled;
            try {
                settled = action.settle(step.getAsBoolean());
            } catch (CdpException e) {
                throw new MdbException(
                        Kind.BAD_TARGET, null, "the browser refused (" + e.getMessage() + ")", "look at the page", e);
            } finally {
                action.end();
            }
            return action.before.effect(tab, settled);
        });
    }

    private boolean settle(boolean unannounced) {
        if (unannounced) {
            Waits.until(
                    UNANNOUNCED,
                    () -> isHeldUp()
                            || before.hasNavigated()
                            || !before.downloads().isEmpty()
                            || !before.openedTabs().isEmpty());
        }
        changedAt = System.nanoTime();
        loadedAt = changedAt;
        return Waits.until(LIMIT, () -> isHeldUp() || isAtRest());
    }

    private boolean isHeldUp() {
        return page.closed || page.dialog().isPresent();
    }

    private boolean isAtRest() {
        boolean loading = (page.loading && (before.hasNavigated() || !page.parsed))
                || !tab.network.isIdle(before.lastRecord, QUIET)
                || before.openedTabs().stream().anyMatch(other -> other.page.loading || !other.network.isIdle(0, QUIET))
                || before.downloads().stream().anyMatch(download -> download.state() == BrowserDownload.State.RUNNING);
        if (loading) {
            loadedAt = System.nanoTime();
            return false;
        }
        try {
            String now = page.unlessGone(() -> page.ask(page.world(), "version").asString())
                    .orElse("");
            if (!now.equals(version) || hasTimers()) {
                version = now;
                changedAt = System.nanoTime();
            }
        } catch (MdbException e) {
            if (isHeldUp()) {
                return true;
            }
            throw e;
        }
        // A request may have begun while the page was being asked.
        return (Waits.hasPassed(QUIET, changedAt) || Waits.hasPassed(RESTLESS, loadedAt))
                && tab.network.isIdle(before.lastRecord, QUIET);
    }

    private boolean hasTimers() {
        return timers.flatMap(id -> page.unlessGone(() -> page.call("Runtime.callFunctionOn", onTimers(id, "pending"))))
                .filter(reply -> reply.get("result").get("value").asInt() > 0)
                .isPresent();
    }

    private void end() {
        timers.ifPresent(id -> {
            page.main.session().send("Runtime.callFunctionOn", onTimers(id, "end"));
            page.main.session().send("Runtime.releaseObject", Map.of("objectId", id));
        });
        page.release();
    }

    private static Map<String, String> onTimers(String id, String function) {
        return Map.of("objectId", id, "functionDeclaration", "function () { return this." + function + "(); }");
    }
}
