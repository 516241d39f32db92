package dev.mdb.cdp;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Carries whole protocol messages, as JSON in UTF-8, to and from a browser or one of its tabs. */
public interface CdpTransport {
    /** Writes one message. Called by one thread at a time. */
    void write(byte[] message) throws IOException;

    /** Waits for the next message, or returns null when the browser has gone. Called by one thread. */
    byte @Nullable [] read() throws IOException;

    /** Lets go of the browser, which ends a {@link #read} under way. Called by any thread, perhaps more than once. */
    void close();
}
