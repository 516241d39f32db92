package dev.mdb.bundle;

import dev.mdb.MdbException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;

/** The bytes of a stored bundle: unpacked if gzipped, and bounded. Closing it leaves the caller's stream open. */
final class BundleInput extends FilterInputStream {
    static final int MAX_BYTES = 256 << 20;

    private long count;
    private boolean ended;

    private BundleInput(InputStream in) {
        super(in);
    }

    static BundleInput open(InputStream stream) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, 2) {
            @Override
            public void close() {}
        };
        byte[] magic = in.readNBytes(2);
        in.unread(magic);
        boolean gzip = magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b;
        return new BundleInput(gzip ? new GZIPInputStream(in, 1 << 14) : in);
    }

    /** Whether a reader has asked for more bytes than there are. */
    boolean ended() {
        return ended;
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        counted(next < 0 ? -1 : 1);
        return next;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        counted(read);
        return read;
    }

    private void counted(int read) {
        ended = read < 0;
        count += Math.max(read, 0);
        if (count > MAX_BYTES) {
            throw new MdbException(
                    MdbException.Kind.TOO_LARGE,
                    null,
                    "the bundle is larger than " + (MAX_BYTES >> 20) + " MiB unpacked",
                    "capture a smaller page");
        }
    }
}
