package dev.mdb.cdp;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * A DevTools protocol session with one tab, or with the browser. It is all that {@link PageCapture} needs, so any
 * client can stand behind it. Thread-safe.
 */
public interface CdpSession {
    /**
     * Sends a command without waiting. Commands are sent in the order of the calls.
     *
     * @param params strings, numbers, booleans, and lists and maps of them
     * @return the result. It fails with {@link CdpException} if the browser refuses the command, and with an {@link
     *     MdbException} ({@code CRASH} or {@code CANCELLED}) if the tab or browser is gone.
     */
    CompletableFuture<CdpValue> send(String method, Map<String, ?> params);

    /** Passes the parameters of each event of this name to the listener, in order. The listener must not block. */
    Subscription on(String event, Consumer<CdpValue> listener);

    /**
     * Sends a command and waits for its result.
     *
     * @throws CdpException if the browser refuses the command
     * @throws MdbException {@code TIMEOUT}, {@code CRASH} or {@code CANCELLED}
     */
    default CdpValue call(String method, Map<String, ?> params, Duration timeout) {
        return Deadline.after(timeout).await(send(method, params));
    }

    /** A listener's registration. */
    interface Subscription extends AutoCloseable {
        /** Removes the listener. */
        @Override
        void close();
    }
}
