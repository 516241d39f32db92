package dev.mdb.store;

import dev.mdb.MdbException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A markdown file in the archive, as the folder's listing shows it. */
record ArchiveFile(String name, Path path, BasicFileAttributes attributes) {
    private static final int MAX_DEPTH = 32;
    private static final Pattern SAVED_AT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)-(\\d\\d)(\\d\\d)(\\d\\d)-");

    /** Lists the files that are not hidden, and tells {@code entering} of each folder before it is read. */
    static List<ArchiveFile> list(Path root, Consumer<Path> entering, Consumer<String> notes) throws IOException {
        List<ArchiveFile> files = new ArrayList<>();
        if (Files.notExists(root)) {
            return files;
        }
        if (!Files.isDirectory(root)) {
            throw new IOException("it is not a folder");
        }
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (!folder.equals(root) && fileName(folder).startsWith(".")) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                entering.accept(folder);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = fileName(file).toLowerCase(Locale.ROOT);
                if (attributes.isRegularFile()
                        && !name.startsWith(".")
                        && (name.endsWith(".md") || name.endsWith(".markdown"))) {
                    String relative = file.subpath(root.getNameCount(), file.getNameCount())
                            .toString();
                    files.add(new ArchiveFile(relative, file, attributes));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (file.equals(root)) {
                    throw failure;
                }
                if (!(failure instanceof NoSuchFileException || failure instanceof FileSystemLoopException)
                        && !fileName(file).startsWith(".")) {
                    notes.accept(skipped(file, failure));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return files;
    }

    static String skipped(Path file, IOException failure) {
        return file + ": left out, since it cannot be read (" + MdbException.describe(failure) + ")";
    }

    /** The time in the file's name or, for a file that was named by hand, when it was last written. */
    Instant savedAt() {
        Matcher name = SAVED_AT.matcher(fileName(path));
        try {
            if (name.lookingAt()) {
                return LocalDateTime.of(
                                part(name, 1),
                                part(name, 2),
                                part(name, 3),
                                part(name, 4),
                                part(name, 5),
                                part(name, 6))
                        .atZone(ZoneId.systemDefault())
                        .toInstant();
            }
        } catch (DateTimeException ignored) {
            // The digits are no date.
        }
        return modifiedAt();
    }

    Instant modifiedAt() {
        return attributes.lastModifiedTime().toInstant();
    }

    /** A number that changes when the file is written or replaced. */
    long version() {
        long version = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) * 1_000_003 + attributes.size();
        return version * 1_000_003 + Objects.hashCode(attributes.fileKey());
    }

    StoredPage read() throws IOException {
        return StoredPage.parse(Disk.readText(path));
    }

    private static int part(Matcher name, int group) {
        return Integer.parseInt(name.group(group));
    }

    private static String fileName(Path path) {
        return String.valueOf(path.getFileName());
    }
}
