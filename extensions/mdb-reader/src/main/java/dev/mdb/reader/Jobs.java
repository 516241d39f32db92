package dev.mdb.reader;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs slow work on threads of its own, and hands the outcome back to the reader's. Used from that thread only. */
final class Jobs {
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

    enum Kind {
        /** Leads to a page or a picture. A new one replaces the last. */
        PAGE,
        /** Speaks. A new one replaces the last. */
        SPEECH,
        /** Goes on beside the reading. */
        ERRAND,
        /** Is brief, and better finished than cancelled. */
        WRITE
    }

    /** Work under way. */
    static final class Job {
        final Kind kind;
        final long startedAt = System.nanoTime();
        /** What the user is told, which the work may update; empty for work that is not worth a word. */
        volatile String label;

        private @Nullable Thread thread;

        private Job(Kind kind, String label) {
            this.kind = kind;
            this.label = label;
        }
    }

    private final Consumer<Runnable> readerThread;
    private final List<Job> running = new ArrayList<>();
    private final List<Thread> threads = new ArrayList<>();

    Jobs(Consumer<Runnable> readerThread) {
        this.readerThread = readerThread;
    }

    /** Starts work. Neither {@code done} nor {@code failed} is called once it has been cancelled. */
    <T> void start(Kind kind, String label, Function<Job, T> work, Consumer<T> done, Consumer<Throwable> failed) {
        if (kind == Kind.PAGE || kind == Kind.SPEECH) {
            cancel(kind);
        }
        Job job = new Job(kind, label);
        Thread thread = new Thread(
                () -> {
                    try {
                        T result = work.apply(job);
                        finish(job, () -> done.accept(result));
                    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
                        finish(job, () -> failed.accept(e));
                    }
                },
                "mdb-reader-job");
        job.thread = thread;
        running.add(job);
        threads.removeIf(old -> !old.isAlive());
        threads.add(thread);
        thread.setDaemon(true);
        thread.start();
    }

    /** The newest work that the user is told of. */
    Optional<Job> shown() {
        return running.stream().filter(job -> !job.label.isEmpty()).reduce((earlier, later) -> later);
    }

    /** Cancels all work of this kind, and returns whether the user had been told of any. */
    boolean cancel(Kind kind) {
        List<Job> cancelled = running.stream().filter(job -> job.kind == kind).toList();
        cancelled.forEach(this::cancel);
        return cancelled.stream().anyMatch(job -> !job.label.isEmpty());
    }

    /** Cancels the work that is {@linkplain #shown() shown}, and returns whether it did. */
    boolean cancelShown() {
        Optional<Job> job = shown().filter(shown -> shown.kind != Kind.WRITE);
        job.ifPresent(this::cancel);
        return job.isPresent();
    }

    /** Cancels what can be, and gives all work a while to clear up after itself. */
    void close() {
        List.of(Kind.PAGE, Kind.SPEECH, Kind.ERRAND).forEach(this::cancel);
        long deadline = System.nanoTime() + TIME_TO_STOP.toNanos();
        try {
            for (Thread thread : threads) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void cancel(Job job) {
        running.remove(job);
        Objects.requireNonNull(job.thread).interrupt();
    }

    private void finish(Job job, Runnable outcome) {
        readerThread.accept(() -> {
            if (running.remove(job)) {
                outcome.run();
            }
        });
    }
}
