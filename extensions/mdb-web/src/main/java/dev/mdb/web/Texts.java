package dev.mdb.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decodes and tidies text from outside. */
final class Texts {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}\\p{Z}]+");

    private Texts() {}

    /** Goes by a byte order mark, then the declared encoding, then UTF-8 if it is valid, then Windows-1252. */
    static String decode(byte[] bytes, Optional<Charset> declared) {
        String text = new String(bytes, marked(bytes).or(() -> declared).orElseGet(() -> guess(bytes)));
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    static String oneLine(String text) {
        return BLANKS.matcher(text).replaceAll(" ").strip();
    }

    /** Returns one line of at most this many characters, cut between words where there are any. */
    static String cut(String text, int most) {
        String line = oneLine(text);
        if (line.codePointCount(0, line.length()) <= most) {
            return line;
        }
        int end = line.offsetByCodePoints(0, most - 1);
        int space = line.lastIndexOf(' ', end);
        return line.substring(0, space > end * 3 / 4 ? space : end) + "…";
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static Optional<Charset> marked(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
        // UTF-16 with no mark shows by its zero bytes.
        if (start.startsWith("\u00ff\u00fe") || start.matches("[^\\x00]\\x00[^\\x00]\\x00")) {
            return Optional.of(UTF_16LE);
        }
        if (start.startsWith("\u00fe\u00ff") || start.matches("\\x00[^\\x00]\\x00[^\\x00]")) {
            return Optional.of(UTF_16BE);
        }
        return start.startsWith("\u00ef\u00bb\u00bf") ? Optional.of(UTF_8) : Optional.empty();
    }

    private static Charset guess(byte[] bytes) {
        return isUtf8(bytes) ? UTF_8 : Charset.forName("windows-1252");
    }

    static boolean isUtf8(byte[] bytes) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
