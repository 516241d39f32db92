package dev.mdb.store;

import dev.mdb.CaptureOptions;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;

/** Loads a watched page afresh, never from a cache. It is called from several threads at once. */
@FunctionalInterface
public interface PageLoader {
    /**
     * Returns the page as it is now.
     *
     * @throws dev.mdb.MdbException if it cannot be loaded
     */
    Bundle load(Target target, CaptureOptions options);
}
