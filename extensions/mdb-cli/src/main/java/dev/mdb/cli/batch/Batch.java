package dev.mdb.cli.batch;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Streams;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** One run over many pages. Each worker holds one page at a time, so memory does not grow with the list. */
final class Batch {
    private static final int BAR_WIDTH = 30;

    /** How many pages there were, and how many of them were written. */
    record Count(long done, long written) {}

    private final BatchPages pages;
    private final OptionalInt total;
    private final Streams streams;
    private volatile boolean browserWorked;
    private volatile boolean browserUnusable;
    private long done;
    private long written;

    /** The total is unknown if an archive is among the targets. */
    Batch(BatchPages pages, OptionalInt total, Streams streams) {
        this.pages = pages;
        this.total = total;
        this.streams = streams;
    }

    /** Writes each page to its slot, and reports those that fail. */
    Count run(int jobs) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            showProgress();
            CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
            for (int i = 0; i < jobs; i++) {
                Future<Boolean> unused = workers.submit(this::work);
            }
            // In the order in which they end, since the others may be waiting for one that failed.
            for (int i = 0; i < jobs; i++) {
                workers.take().get();
            }
        } catch (ExecutionException e) {
            throw new Failure(Failure.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        } finally {
            pool.shutdownNow();
            streams.status("");
        }
        synchronized (this) {
            return new Count(done, written);
        }
    }

    private boolean work() throws InterruptedException {
        for (BatchPages.Page page = pages.next(); page != null; page = pages.next()) {
            boolean success = convert(page);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            page.slot().release();
            finished(success);
        }
        return true;
    }

    private boolean convert(BatchPages.Page page) {
        if (page.needsBrowser() && browserUnusable) {
            return false;
        }
        try {
            Bundle bundle = page.bundle().get();
            if (page.needsBrowser()) {
                browserWorked = true;
            }
            page.slot().fill(bundle);
            return true;
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            report(page, e);
            return false;
        }
    }

    private synchronized void report(BatchPages.Page page, Throwable failure) {
        String message = Failure.describe(failure);
        if (page.needsBrowser() && !browserWorked && failsEveryPage(failure)) {
            // Said once, not for each of a thousand pages.
            if (!browserUnusable) {
                streams.note(message);
            }
            browserUnusable = true;
        } else {
            streams.note(message.startsWith(page.label()) ? message : page.label() + ": " + message);
        }
    }

    private static boolean failsEveryPage(Throwable failure) {
        return failure instanceof MdbException e && (e.kind() == Kind.NO_BROWSER || e.kind() == Kind.BAD_SETTING);
    }

    private synchronized void finished(boolean success) {
        done++;
        written += success ? 1 : 0;
        showProgress();
    }

    private synchronized void showProgress() {
        String progress = done + " pages";
        if (total.isPresent()) {
            int filled = (int) (BAR_WIDTH * done / Math.max(total.getAsInt(), 1));
            progress = "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total.getAsInt();
        }
        streams.status(progress + (done == written ? "" : ", " + (done - written) + " failed"));
    }
}
