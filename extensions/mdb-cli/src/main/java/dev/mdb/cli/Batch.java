package dev.mdb.cli;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** One run over many pages. Each worker holds one page at a time, so memory does not grow with the list. */
final class Batch {
    private static final int BAR_WIDTH = 30;

    private final Loader loader;
    private final Output output;
    private final OutputFolder folder;
    private final Streams streams;
    private final AtomicInteger next = new AtomicInteger();
    private volatile boolean browserWorked;
    private volatile boolean browserUnusable;
    private int done;
    private int written;

    Batch(Loader loader, Output output, OutputFolder folder, Streams streams) {
        this.loader = loader;
        this.output = output;
        this.folder = folder;
        this.streams = streams;
    }

    /** Writes each source under its name, reports those that fail, and returns how many were written. */
    int run(List<Source> sources, List<String> names, int jobs) throws InterruptedException {
        Callable<Boolean> worker = () -> {
            for (int i = next.getAndIncrement(); i < sources.size(); i = next.getAndIncrement()) {
                if (Thread.currentThread().isInterrupted()) {
                    return false;
                }
                finished(convert(sources.get(i), names.get(i)), sources.size());
            }
            return true;
        };
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            showProgress(sources.size());
            pool.invokeAll(Collections.nCopies(jobs, worker));
        } finally {
            pool.shutdownNow();
            streams.status("");
        }
        synchronized (this) {
            return written;
        }
    }

    private boolean convert(Source source, String name) {
        boolean needsBrowser = !(source instanceof Source.Stored);
        if (needsBrowser && browserUnusable) {
            return false;
        }
        try {
            String text = output.render(loader.load(source), loader.engine());
            if (needsBrowser) {
                browserWorked = true;
            }
            folder.write(name + output.form().extension, text);
            return true;
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            report(source, e);
            return false;
        }
    }

    private synchronized void report(Source source, Throwable failure) {
        String message = Failure.describe(failure);
        if (!browserWorked && failsEveryPage(failure)) {
            // Said once, not for each of a thousand pages.
            if (!browserUnusable) {
                streams.note(message);
            }
            browserUnusable = true;
        } else {
            streams.note(message.startsWith(source.label()) ? message : source.label() + ": " + message);
        }
    }

    private static boolean failsEveryPage(Throwable failure) {
        return failure instanceof MdbException e && (e.kind() == Kind.NO_BROWSER || e.kind() == Kind.BAD_SETTING);
    }

    private synchronized void finished(boolean success, int total) {
        done++;
        written += success ? 1 : 0;
        showProgress(total);
    }

    private synchronized void showProgress(int total) {
        int filled = (int) ((long) BAR_WIDTH * done / Math.max(total, 1));
        streams.status("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total
                + (done == written ? "" : ", " + (done - written) + " failed"));
    }
}
