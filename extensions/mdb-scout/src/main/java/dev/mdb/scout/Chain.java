package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.Waits;
import dev.mdb.scout.internal.text.Patterns;
import dev.mdb.scout.internal.text.Texts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Steps to run in order; see {@link Chains}. At most 30, once repeats are expanded. Immutable. */
public final class Chain {
    private static final int MAX_STEPS = 30;
    private static final int MAX_REPEATS = 20;
    private static final Duration MAX_WAIT = Duration.ofSeconds(60);

    /** Does a step, given the last record from before the latest step that was no wait. Returns its output. */
    interface Work {
        String run(Session session, int lastRecord);
    }

    record Step(String name, boolean waits, Work work) {}

    final List<Step> steps;
    final boolean continuesOnError;
    final Duration delay;
    private final boolean repeats;

    private Chain(Builder builder) {
        this.steps = List.copyOf(builder.steps);
        this.continuesOnError = builder.continuesOnError;
        this.delay = builder.delay;
        this.repeats = builder.repeats;
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds {@link Chain} values. A limit that is passed throws {@link MdbException}. Not thread-safe. */
    public static final class Builder {
        private final List<Step> steps = new ArrayList<>();
        private boolean continuesOnError;
        private Duration delay = Duration.ZERO;
        private boolean repeats;

        private Builder() {}

        /** Adds a step on the tab then under control. It fails by throwing; a string that it returns is its output. */
        public Builder step(String name, Function<Tab, ?> action) {
            return add(new Step(
                    name,
                    false,
                    (session, lastRecord) -> action.apply(session.tab()) instanceof String output ? output : ""));
        }

        /** Adds a pause. */
        public Builder pause(Duration time) {
            return waiting("wait " + time.toMillis() + " ms", time, (session, lastRecord) -> {
                Waits.sleep(time);
                return "";
            });
        }

        /**
         * Adds a wait for a response whose address matches, as in {@link Trigger#onRequest}. Actions wait for their own
         * requests, so one that the step before made counts too.
         */
        public Builder waitForRequest(String pattern, Duration timeout) {
            Predicate<String> urls = Patterns.forUrls(pattern);
            return waiting("wait for request " + pattern, timeout, (session, lastRecord) -> {
                Supplier<Optional<DataRecord>> match =
                        () -> session.store.after(lastRecord, session.tab().id()::equals).stream()
                                .filter(request -> !request.method().isEmpty()
                                        && request.received().done()
                                        && urls.test(request.sent().url()))
                                .findFirst();
                Waits.until(timeout, () -> match.get().isPresent());
                return match.get()
                        .orElseThrow(() -> expired("no request matched", timeout))
                        .toString();
            });
        }

        /** Adds a {@link Tab#waitForNetworkIdle}. */
        public Builder waitForNetworkIdle(Duration quiet, Duration timeout) {
            return until("network idle", timeout, tab -> tab.waitForNetworkIdle(quiet, timeout));
        }

        /** Adds a {@link Tab#waitFor}. */
        public Builder waitFor(String target, ElementState state, Duration timeout) {
            return until(target + " " + Texts.word(state), timeout, tab -> tab.waitFor(target, state, timeout));
        }

        /** Adds the steps of another chain, 1 to 20 times. That may not repeat anything itself. */
        public Builder repeat(int times, Chain body) {
            if (times < 1 || times > MAX_REPEATS || body.repeats) {
                throw Problems.badArgument(
                        "this cannot be repeated", "repeat 1 to " + MAX_REPEATS + " times, with no repeat inside");
            }
            repeats = true;
            Collections.nCopies(times, body.steps).forEach(round -> round.forEach(this::add));
            return this;
        }

        /** Goes on after a step has failed. */
        public Builder continueOnError(boolean continues) {
            this.continuesOnError = continues;
            return this;
        }

        /** Pauses between steps for this long, and up to half as long again. */
        public Builder delay(Duration between) {
            this.delay = checked(between);
            return this;
        }

        /** Returns the immutable value. */
        public Chain build() {
            if (steps.isEmpty()) {
                throw Problems.badArgument("there are no steps", "give at least one");
            }
            return new Chain(this);
        }

        private Builder until(String state, Duration timeout, Predicate<Tab> reached) {
            return waiting("wait for " + state, timeout, (session, lastRecord) -> {
                if (!reached.test(session.tab())) {
                    throw expired("it did not happen", timeout);
                }
                return "";
            });
        }

        private Builder waiting(String name, Duration time, Work work) {
            checked(time);
            return add(new Step(name, true, work));
        }

        private Builder add(Step step) {
            if (steps.size() == MAX_STEPS) {
                throw Problems.badArgument("a chain has at most " + MAX_STEPS + " steps, repeats included", "split it");
            }
            steps.add(step);
            return this;
        }

        private static Duration checked(Duration time) {
            if (time.isNegative() || time.compareTo(MAX_WAIT) > 0) {
                throw Problems.badArgument("a wait lasts 0 to " + MAX_WAIT.toSeconds() + " s", "correct it");
            }
            return time;
        }

        private static MdbException expired(String what, Duration timeout) {
            return Problems.timeout(what + " within " + timeout.toMillis() + " ms");
        }
    }
}
