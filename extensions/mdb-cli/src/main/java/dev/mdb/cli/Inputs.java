package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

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

    /** Decodes UTF-8 or UTF-16, and anything else as Windows-1252. Byte order marks are removed. */
    static String text(byte[] bytes) {
        return decode(bytes).replace("\uFEFF", "");
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            if ((bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe) || bytes[1] == 0) {
                return new String(bytes, UTF_16LE);
            }
            if ((bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff) || bytes[0] == 0) {
                return new String(bytes, UTF_16BE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
