package dev.mdb.internal;

import dev.mdb.MdbException;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Runs blocking calls on a few daemon threads. Every future completes, and cancelling one interrupts its call. */
public final class AsyncCalls implements AutoCloseable {
    private final ThreadPoolExecutor pool;
    private final Set<CompletableFuture<?>> open = ConcurrentHashMap.newKeySet();

    public AsyncCalls(int threads) {
        pool = new ThreadPoolExecutor(threads, threads, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, "mdb-fetch");
            thread.setDaemon(true);
            return thread;
        });
        pool.allowCoreThreadTimeOut(true);
    }

    public static MdbException closedFailure() {
        return new MdbException(MdbException.Kind.CANCELLED, null, "this Mdb was closed", "create a new one");
    }

    // The callbacks only tidy up, and futures are meant to be compared by identity.
    @SuppressWarnings({"FutureReturnValueIgnored", "CollectionUndefinedEquality"})
    public <T> CompletableFuture<T> submit(Callable<T> call) {
        CompletableFuture<T> result = new CompletableFuture<>();
        open.add(result);
        result.whenComplete((value, failure) -> open.remove(result));
        try {
            Future<?> task = pool.submit(() -> run(call, result));
            result.whenComplete((value, failure) -> {
                if (result.isCancelled()) {
                    task.cancel(true);
                }
            });
        } catch (RejectedExecutionException e) {
            result.completeExceptionally(closedFailure());
        }
        return result;
    }

    private static <T> void run(Callable<T> call, CompletableFuture<T> result) {
        try {
            result.complete(call.call());
        } catch (Throwable failure) {
            result.completeExceptionally(failure);
        }
    }

    @Override
    public void close() {
        pool.shutdown();
        pool.getQueue().clear();
        open.forEach(result -> result.completeExceptionally(closedFailure()));
        pool.shutdownNow();
    }
}
