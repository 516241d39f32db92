package dev.mdb.store;

import static java.nio.file.StandardOpenOption.READ;

import dev.mdb.MdbException;
import dev.mdb.spi.PendingFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;

/** File operations that a kill cannot leave half done, and the words for their failures. */
final class Disk {
    static final int MAX_BYTES = 64 << 20;

    private Disk() {}

    /** Creates a store's folder for its owner alone, since pages may be signed-in ones. */
    static void createPrivateFolder(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        if (isPosix(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    /** Reads a file in whatever encoding an editor left it, with {@code \n} for every line end. */
    static String readText(Path file) throws IOException {
        return text(read(file));
    }

    static byte[] read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IOException("it is larger than " + (MAX_BYTES >> 20) + " MiB");
            }
            return bytes;
        }
    }

    static String text(byte[] bytes) {
        return SavedText.decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Replaces the file, or a link of that name, in one step. */
    static void replace(Path file, byte[] bytes) throws IOException {
        Path folder = file.resolveSibling(".");
        try (PendingFile pending = PendingFile.in(folder)) {
            OutputStream out = pending.open();
            if (isPosix(file) && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                Files.setPosixFilePermissions(pending.path(), Files.getPosixFilePermissions(file));
            }
            out.write(bytes);
            pending.replace(file);
        }
        flush(folder);
    }

    /** Writes {@code STEM.md}, or the first of {@code STEM-1.md} and so on that no one else has taken. */
    static Path add(Path folder, String stem, byte[] bytes) throws IOException {
        try (PendingFile pending = PendingFile.in(folder)) {
            pending.open().write(bytes);
            Path file = pending.publish(copy -> stem + (copy == 0 ? "" : "-" + copy) + ".md");
            flush(folder);
            return file;
        }
    }

    /** Creates a hidden file and removes it again. Returns the name that it had. */
    static Path probe(Path folder) throws IOException {
        try (PendingFile pending = PendingFile.in(folder)) {
            return Files.createFile(pending.path());
        }
    }

    /** Removes the scratch files of killed writers. One that is younger than an hour may have a live owner. */
    static void removeOldScratch(Path folder) throws IOException {
        Instant limit = Instant.now().minus(Duration.ofHours(1));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".mdb-*.tmp")) {
            for (Path file : files) {
                try {
                    if (Files.getLastModifiedTime(file).toInstant().isBefore(limit)) {
                        deleteTree(file);
                    }
                } catch (NoSuchFileException ignored) {
                    // Its owner has finished.
                }
            }
        }
    }

    static void deleteTree(Path root) throws IOException {
        if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(path);
                }
            }
        }
    }

    static MdbException failure(Path place, String problem, IOException cause) {
        if (Thread.currentThread().isInterrupted()) {
            return cancelled(cause);
        }
        return new MdbException(
                MdbException.Kind.STORAGE,
                place.toString(),
                problem + " (" + MdbException.describe(cause) + ")",
                "check the path, its permissions and the free space",
                cause);
    }

    static MdbException cancelled(Exception cause) {
        Thread.currentThread().interrupt();
        return new MdbException(MdbException.Kind.CANCELLED, null, "interrupted", "try again", cause);
    }

    private static void flush(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException ignored) {
            // Windows and some network file systems cannot flush a folder; the file is in place all the same.
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
