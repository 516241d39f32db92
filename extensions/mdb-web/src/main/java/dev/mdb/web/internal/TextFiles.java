package dev.mdb.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.spi.PendingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Writes the text files of crawls and packages. */
public final class TextFiles {
    private TextFiles() {}

    /** Writes a file whole or not at all, with the folders above it. */
    public static void replace(Path file, String text) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try (PendingFile pending = PendingFile.in(folder).removedOnExit()) {
            Files.createDirectories(folder);
            pending.open().write(text.getBytes(UTF_8));
            pending.replace(file);
        } catch (IOException e) {
            throw Failures.file(file, "cannot be written", e);
        }
    }
}
