package dev.mdb.cli;

import java.io.IOException;
import java.io.InputStream;

/** Reads what users pipe in or save by hand. */
final class Inputs {
    static final int MAX_BYTES = 64 << 20;

    private Inputs() {}

    static byte[] bounded(InputStream in, String label) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Failure(label + ": it is larger than " + (MAX_BYTES >> 20) + " MiB; split it");
        }
        return bytes;
    }
}
