package dev.mdb.spi;

import dev.mdb.bundle.Bundle;

/** An open {@link CaptureBackend}. Thread-safe. */
public interface PageCapturer extends AutoCloseable {
    /**
     * Loads a page and reports what it holds, within the request's timeout. An HTTP error status is a bundle, not a
     * failure.
     *
     * @throws dev.mdb.MdbException if there is no page to report
     */
    Bundle capture(CaptureRequest request);

    /**
     * Ends what this capturer started. Captures that depend on it fail with {@code CANCELLED}. A second call does
     * nothing.
     */
    @Override
    default void close() {}
}
