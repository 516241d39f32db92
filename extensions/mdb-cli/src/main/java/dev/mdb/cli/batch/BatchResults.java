package dev.mdb.cli.batch;

import dev.mdb.bundle.Bundle;
import dev.mdb.cli.load.Source;

/** Where a batch's pages go. Each page is first given a slot, in the order of the input and by one thread at a time. */
interface BatchResults extends AutoCloseable {
    /** The place of one page, for any thread to fill. */
    interface Slot {
        /** Compiles the page into this place. A failure is this page's alone. */
        void fill(Bundle page);

        /** Is called once, whether or not the place was filled. A failure ends the batch. */
        default void release() throws InterruptedException {}
    }

    /** The slot of a target that is one page. */
    Slot slotFor(Source source);

    /** The slot of a page in a WARC file. */
    Slot slotFor(String address);

    /** Is called once every slot has been released. */
    default void finish() {}

    @Override
    default void close() {}
}
