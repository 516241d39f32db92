package dev.mdb.cdp;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Carries whole protocol messages to and from a browser. */
interface Transport {
    /** The longest message that is accepted from the browser. */
    int MAX_MESSAGE_BYTES = 512 << 20;

    /** Writes one message. Called by one thread at a time. */
    void write(byte[] message) throws IOException;

    /** Waits for the next message, or returns null when the browser has gone. Called by one thread. */
    byte @Nullable [] read() throws IOException;

    /** Lets go of the browser. */
    void close();
}
