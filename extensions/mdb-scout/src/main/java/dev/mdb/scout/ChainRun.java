package dev.mdb.scout;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of a chain. Immutable. */
public final class ChainRun {
    private final String id;
    private final int steps;
    private final List<StepResult> results;
    private final @Nullable String stopReason;
    private final int nextStep;

    ChainRun(String id, int steps, List<StepResult> results, @Nullable String stopReason, int nextStep) {
        this.id = id;
        this.steps = steps;
        this.results = List.copyOf(results);
        this.stopReason = stopReason;
        this.nextStep = nextStep;
    }

    /** The name by which it is resumed. */
    public String id() {
        return id;
    }

    /** How many steps the chain has. */
    public int steps() {
        return steps;
    }

    /** The steps that ran. */
    public List<StepResult> results() {
        return results;
    }

    /** Why it stopped before its end, if it did. */
    public Optional<String> stopReason() {
        return Optional.ofNullable(stopReason);
    }

    /** The first step that has not succeeded or been passed over, from 1. */
    public int nextStep() {
        return nextStep;
    }

    /** Whether it reached its end with no failure. */
    public boolean succeeded() {
        return stopReason == null
                && results.stream().allMatch(result -> result.error().isEmpty());
    }

    @Override
    public String toString() {
        return id + ": " + results.size() + " of " + steps + " steps ran, "
                + results.stream().filter(result -> result.error().isPresent()).count() + " failed"
                + (stopReason == null ? "" : "; stopped: " + stopReason + "; next is " + id + ":" + nextStep);
    }
}
