package dev.mdb.spi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text, for every module. Decoding never fails: a byte that makes no sense becomes U+FFFD. A leading
 * byte order mark is removed. Thread-safe.
 */
public final class Encodings {
    private static final int START_BYTES = 64;
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    // With no mark, UTF-16 shows by the zero halves of its first character and of one more.
    private static final Pattern LITTLE_ENDIAN = Pattern.compile("(?s)\\xff\\xfe|[^\\x00]\\x00(..)*[^\\x00]\\x00");
    private static final Pattern BIG_ENDIAN = Pattern.compile("(?s)\\xfe\\xff|\\x00[^\\x00](..)*\\x00[^\\x00]");

    private Encodings() {}

    /** Decodes a file with no label: in its {@linkplain #evident evident} encoding, or else as Windows-1252. */
    public static String decode(byte[] bytes) {
        return decode(bytes, null, Optional::empty);
    }

    /**
     * Decodes a text that may have labels. The first of these decides: a byte order mark or UTF-16's zero bytes; a sent
     * label other than UTF-8; bytes that are evidently UTF-8; the text's own label; the sent label; Windows-1252.
     *
     * @param sent the label that came with the bytes, as in an HTTP header; or null
     * @param own finds the label inside the text. It is not asked if the bytes are UTF-8, since saving a file anew
     *     leaves its old label.
     */
    public static String decode(byte[] bytes, @Nullable Charset sent, Supplier<Optional<Charset>> own) {
        Optional<Charset> known =
                marked(bytes).or(() -> Optional.ofNullable(sent).filter(label -> !label.equals(UTF_8)));
        String text = new String(bytes, known.orElse(UTF_8));
        if (known.isEmpty() && !isUtf8(bytes, text)) {
            text = new String(bytes, own.get().orElse(sent == null ? WINDOWS_1252 : sent));
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Returns UTF-16 or UTF-8 if the bytes themselves show it. The first 64 decide whether it is UTF-16, and UTF-8 may have a few broken characters. */
    public static Optional<Charset> evident(byte[] bytes) {
        return marked(bytes).or(() -> Optional.of(UTF_8).filter(utf8 -> isUtf8(bytes, new String(bytes, utf8))));
    }

    private static Optional<Charset> marked(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, START_BYTES), ISO_8859_1);
        if (LITTLE_ENDIAN.matcher(start).lookingAt()) {
            return Optional.of(UTF_16LE);
        }
        if (BIG_ENDIAN.matcher(start).lookingAt()) {
            return Optional.of(UTF_16BE);
        }
        return start.startsWith("\u00ef\u00bb\u00bf") ? Optional.of(UTF_8) : Optional.empty();
    }

    private static boolean isUtf8(byte[] bytes, String asUtf8) {
        if (asUtf8.indexOf('\uFFFD') < 0) {
            // ISO-2022-JP is all ASCII, with escapes.
            return asUtf8.length() < bytes.length || asUtf8.indexOf('\u001b') < 0;
        }
        // A text that was cut short or patched has a few broken characters. Another encoding has little else.
        CharBuffer sound = CharBuffer.allocate(bytes.length);
        UTF_8.newDecoder().onMalformedInput(CodingErrorAction.IGNORE).decode(ByteBuffer.wrap(bytes), sound, true);
        int broken = asUtf8.length() - sound.flip().length();
        return sound.chars().filter(character -> character > 0x7f).count() > 2L * (broken - 1);
    }
}
