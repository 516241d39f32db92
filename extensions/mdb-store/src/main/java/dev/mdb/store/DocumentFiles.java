package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;

/** Saves documents outside the archive. */
public final class DocumentFiles {
    private DocumentFiles() {}

    /**
     * Writes a page's markdown, whole or not at all, and returns the file. An existing file is replaced. In an existing
     * folder the page gets a new name, {@code YYYYMMDD-host-title.md}. Missing parent folders are created.
     *
     * @throws dev.mdb.MdbException {@code STORAGE} if it cannot be written
     */
    public static Path save(Document page, Path fileOrFolder) {
        Path place = fileOrFolder.toAbsolutePath();
        byte[] bytes = page.markdown().getBytes(UTF_8);
        try {
            if (Files.isDirectory(place)) {
                String day = DateTimeFormatter.BASIC_ISO_DATE.format(LocalDate.now(ZoneId.systemDefault()));
                return Disk.add(place, day + "-" + Slugs.ofPage(page.url(), page.title()), bytes);
            }
            if (Files.isRegularFile(place)) {
                Disk.replace(place.toRealPath(), bytes);
            } else if (Files.exists(place)) {
                // A pipe or a device must not be replaced.
                Files.write(place, bytes);
            } else {
                Path parent = place.getParent();
                if (parent != null && !Files.isDirectory(parent)) {
                    Files.createDirectories(parent);
                }
                Disk.replace(place, bytes);
            }
            return place;
        } catch (IOException e) {
            throw Disk.failure(place, "the page cannot be saved here", e);
        }
    }
}
