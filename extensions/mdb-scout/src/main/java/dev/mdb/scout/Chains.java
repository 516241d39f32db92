package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Wall;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.Waits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Runs a session's chains. A run stops at a failed step, at a login or challenge that has just come up, after an outside
 * change, or after 300 s; it can then be resumed.
 */
public final class Chains {
    private static final int KEPT = 20;
    private static final Duration LIMIT = Duration.ofMinutes(5);

    private record Past(Chain chain, String summary) {}

    private final Session session;
    private final Map<String, Past> past = new LinkedHashMap<>();
    private int lastNumber;

    Chains(Session session) {
        this.session = session;
    }

    /** Runs a chain from its first step. */
    public synchronized ChainRun run(Chain chain) {
        return run("c" + ++lastNumber, chain, 1);
    }

    /** Runs one of the last 20 chains again from a step, counted from 1. */
    public synchronized ChainRun resume(String id, int step) {
        Past earlier = past.get(id);
        if (earlier == null || step < 1 || step > earlier.chain().steps.size()) {
            throw Problems.missing(
                    "there is no step " + step + " of a chain \"" + id + "\"", "take both from the recent runs");
        }
        return run(id, earlier.chain(), step);
    }

    /** A line on each of the last 20 chains, oldest first. */
    public synchronized List<String> recent() {
        return past.values().stream().map(Past::summary).toList();
    }

    private ChainRun run(String id, Chain chain, int first) {
        long start = System.nanoTime();
        List<StepResult> results = new ArrayList<>();
        int lastRecord = session.store.lastId();
        int next = first;
        String stop = null;
        while (stop == null && next <= chain.steps.size()) {
            if (next > first) {
                Waits.sleep(Duration.ofMillis((long)
                        (chain.delay.toMillis() * ThreadLocalRandom.current().nextDouble(1, 1.5))));
            }
            if (!session.outsideChanges().isEmpty()) {
                stop = "outside change: " + String.join("; ", session.outsideChanges());
            } else if (Waits.hasPassed(LIMIT, start)) {
                stop = "the chain has run for " + LIMIT.toSeconds() + " s";
            } else {
                Chain.Step step = chain.steps.get(next - 1);
                lastRecord = step.waits() ? lastRecord : session.store.lastId();
                StepResult result = run(step, next, lastRecord);
                results.add(result);
                if (result.error().isPresent() && !chain.continuesOnError) {
                    stop = "step " + next + " failed";
                } else if (++next <= chain.steps.size()) {
                    stop = result.effect()
                            .wall()
                            .filter(wall -> wall == Wall.LOGIN || wall == Wall.CHALLENGE)
                            .map(wall -> "a " + wall.id() + " wall came up")
                            .orElse(null);
                }
            }
        }
        ChainRun run = new ChainRun(id, chain.steps.size(), results, stop, next);
        past.put(id, new Past(chain, run.toString()));
        if (past.size() > KEPT) {
            past.remove(past.keySet().iterator().next());
        }
        return run;
    }

    private StepResult run(Chain.Step step, int number, int lastRecord) {
        return session.own(() -> {
            Baseline before = new Baseline(session.tab());
            long start = System.nanoTime();
            String output = "";
            String failure = null;
            try {
                output = step.work().run(session, lastRecord);
            } catch (RuntimeException e) {
                if (e instanceof MdbException known && known.kind() == Kind.CANCELLED) {
                    throw e;
                }
                failure = Objects.requireNonNullElse(e.getMessage(), e.toString());
            }
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            Tab now = session.tab();
            boolean settled = !now.page.loading && now.network.isIdle(before.lastRecord, Duration.ZERO);
            return new StepResult(number, step.name(), failure, output, elapsed, before.effect(now, settled));
        });
    }
}
