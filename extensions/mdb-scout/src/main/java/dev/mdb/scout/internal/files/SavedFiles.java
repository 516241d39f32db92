package dev.mdb.scout.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.text.Texts;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts files into a folder under names that pages suggest, without leaving it or overwriting anything. */
public final class SavedFiles {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    private SavedFiles() {}

    /** Returns {@code part_part_YYYYMMDD-HHMMSS.extension}, in local time. Empty parts are left out. */
    public static String stamped(String extension, String... parts) {
        return Arrays.stream(parts)
                        .map(part -> Texts.cut(part, 60)
                                .replaceAll("[^A-Za-z0-9.]+", "-")
                                .replaceAll("^[-.]+|-$", ""))
                        .filter(part -> !part.isEmpty())
                        .map(part -> part + "_")
                        .collect(Collectors.joining())
                + STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + "." + extension;
    }

    /**
     * Writes a new file, whole or not at all, and returns it. A name that is taken gains {@code -1}, {@code -2}.
     *
     * @throws MdbException {@code STORAGE} if it cannot be written
     */
    public static Path write(Path folder, String name, byte[] content) {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), ".mdb-", ".part");
            try {
                return rename(Files.write(draft, content), name);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Problems.unwritable(folder, e);
        }
    }

    public static Path rename(Path file, String suggested) throws IOException {
        String name = suggested.replaceAll("[\\p{C}/\\\\:*?\"<>|]", "_").replaceAll("^[. ]+|[. ]+$", "");
        try {
            return moveToFree(file, name.isEmpty() ? "download" : name);
        } catch (InvalidPathException notInThisLocale) {
            return moveToFree(file, name.replaceAll("[^ -~]", "_"));
        }
    }

    private static Path moveToFree(Path file, String name) throws IOException {
        int dot = name.lastIndexOf('.');
        String extension = dot > 0 && name.length() - dot <= 12 ? name.substring(dot) : "";
        String stem = name.substring(0, name.length() - extension.length());
        while (stem.getBytes(UTF_8).length > 200) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
        for (int copy = 0; ; copy++) {
            try {
                return Files.move(file, file.resolveSibling(stem + (copy == 0 ? "" : "-" + copy) + extension));
            } catch (FileAlreadyExistsException taken) {
                if (copy == 10_000) {
                    throw taken;
                }
            }
        }
    }
}
