package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Reads text as people's editors save it. */
public final class SavedText {
    private SavedText() {}

    /** Decodes UTF-8 or UTF-16, and anything else as Windows-1252. Byte order marks are removed. */
    public static String decode(byte[] bytes) {
        return characters(bytes).replace("\uFEFF", "");
    }

    private static String characters(byte[] bytes) {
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
