package dev.mdb.policy;

import dev.mdb.MdbException;
import dev.mdb.spi.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads files that people save by hand, and words what is wrong with them. */
final class UserFile {
    static final int MAX_BYTES = 64 << 20;

    private static final Pattern FENCE = Pattern.compile("(?m)^\\h*+```\\w*+\\h*+$");

    private UserFile() {}

    static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw bad(file.toString(), "it is larger than " + (MAX_BYTES >> 20) + " MiB", "check the path");
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /**
     * Decodes a file. Byte order marks, DOS's end mark and the fence that
     * comes along with a pasted sample are removed; line numbers stay.
     */
    static String text(byte[] bytes) {
        String text = Encodings.decode(bytes).replace("\uFEFF", "").replace("\u001a", "");
        return text.stripLeading().startsWith("```") ? FENCE.matcher(text).replaceAll("") : text;
    }

    static MdbException unreadable(Path file, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return bad(file.toString(), "no such file", "check the path", cause);
        }
        return bad(
                file.toString(),
                "it cannot be read (" + MdbException.describe(cause) + ")",
                "check the path and its permissions",
                cause);
    }

    static MdbException bad(String place, String problem, String remedy) {
        return bad(place, problem, remedy, null);
    }

    static MdbException bad(String place, String problem, String remedy, @Nullable Throwable cause) {
        return new MdbException(MdbException.Kind.BAD_SETTING, place, problem, remedy, cause);
    }
}
