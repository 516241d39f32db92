package dev.mdb.cli.load;

import dev.mdb.cli.command.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads what users pipe in or save by hand. */
public final class Inputs {
    static final int MAX_BYTES = 64 << 20;

    private Inputs() {}

    public static byte[] bounded(InputStream in, String label) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Failure(label + ": it is larger than " + (MAX_BYTES >> 20) + " MiB; split it");
        }
        return bytes;
    }

    /** Whether this is a {@code .json} file to be shown as it is. Even a broken bundle names a bundle's first parts. */
    static boolean isOtherJson(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".json") || name.endsWith(".bundle.json") || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            // Enough of a decoding for ASCII names, in UTF-16 too.
            String text = new String(in.readNBytes(MAX_BYTES), StandardCharsets.ISO_8859_1).replace("\0", "");
            boolean gzip = text.startsWith("\u001f");
            return !gzip && !(text.contains("\"format\"") && text.contains("\"page\"") && text.contains("\"url\""));
        } catch (IOException e) {
            throw Failure.of(file.toString(), "cannot be read", e);
        }
    }
}
