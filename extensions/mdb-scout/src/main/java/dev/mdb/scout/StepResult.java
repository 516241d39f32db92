package dev.mdb.scout;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one step of a chain went. Immutable. */
public final class StepResult {
    private final int number;
    private final String name;
    private final @Nullable String error;
    private final String output;
    private final Duration elapsed;
    private final Effect effect;

    StepResult(int number, String name, @Nullable String error, String output, Duration elapsed, Effect effect) {
        this.number = number;
        this.name = name;
        this.error = error;
        this.output = output;
        this.elapsed = elapsed;
        this.effect = effect;
    }

    /** The place of the step once repeats are expanded, from 1. */
    public int number() {
        return number;
    }

    /** The name of the step. */
    public String name() {
        return name;
    }

    /** Why it failed, if it did. */
    public Optional<String> error() {
        return Optional.ofNullable(error);
    }

    /** What it returned. */
    public String output() {
        return output;
    }

    /** How long it took. */
    public Duration elapsed() {
        return elapsed;
    }

    /** What it caused, even if it failed. */
    public Effect effect() {
        return effect;
    }

    @Override
    public String toString() {
        return number + ". " + name + (error == null ? ": ok" : ": failed") + " in " + elapsed.toMillis() + " ms"
                + (error == null ? "" : ": " + error);
    }
}
