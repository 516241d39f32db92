package dev.mdb.mcp.tool;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Tells the client how one call is getting on, if it asked. Thread-safe. */
public final class Progress {
    private static final long COUNT_INTERVAL = Duration.ofMillis(200).toNanos();
    // The protocol wants a higher number in every report, even when nothing that can be counted has happened.
    private static final double NUDGE = 1.0 / 1024;

    /** The client's end. */
    public interface Listener {
        Listener NONE = (done, total, message) -> {};

        void report(double done, @Nullable Double total, String message);
    }

    private Listener client;
    private long countedAt = System.nanoTime() - COUNT_INTERVAL;
    private double reported = -NUDGE;
    private double done;
    private @Nullable Double total;
    private String message = "working";

    public Progress(Listener client) {
        this.client = client;
    }

    /** Reports what the call does now. */
    public synchronized void step(String message) {
        this.message = message;
        repeat();
    }

    /** Reports a count, as often as the tool likes: only a few a second are sent. A total of 0 is an unknown one. */
    public synchronized void count(long done, long total, String message) {
        this.done = (double) done;
        this.total = total > 0 ? Double.valueOf((double) total) : null;
        this.message = message;
        if (done == total || System.nanoTime() - countedAt >= COUNT_INTERVAL) {
            countedAt = System.nanoTime();
            repeat();
        }
    }

    /** Says the last thing again, which keeps a client from giving up on a slow page. */
    public synchronized void repeat() {
        double next = Math.max(done, reported + NUDGE);
        if (total == null || next <= total) {
            reported = next;
            client.report(reported, total, message);
        }
    }

    /** No report may follow the answer. */
    public synchronized void end() {
        client = Listener.NONE;
    }
}
