package dev.mdb.spi;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder that has a hidden name until it is whole, so that no reader and no kill meets half of it. Closing it
 * removes whatever has not been given its own name. Not thread-safe.
 *
 * <pre>{@code
 * try (PendingFile pending = PendingFile.in(folder)) {
 *     pending.open().write(bytes);
 *     pending.replace(folder.resolve("page.md"));
 * }
 * }</pre>
 */
public final class PendingFile implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(PendingFile.class.getName());

    private final Path path;
    private @Nullable FileChannel channel;
    private @Nullable Thread onExit;

    private PendingFile(Path path) {
        this.path = path;
    }

    /** Chooses a name that matches {@code .mdb-*.tmp}, in the folder where the result will be. It creates nothing. */
    public static PendingFile in(Path folder) {
        return in(folder, ".tmp");
    }

    /** Does the same with another ending, for a program that takes the format from a file's name. */
    public static PendingFile in(Path folder, String ending) {
        // Files.createTempFile would leave the result readable by its owner alone.
        return new PendingFile(folder.resolve(".mdb-" + UUID.randomUUID() + ending));
    }

    /**
     * Also removes it if the JVM exits first, as on Ctrl-C. Returns this.
     *
     * @throws IllegalStateException if the JVM is exiting already
     */
    public PendingFile removedOnExit() {
        if (onExit == null) {
            Thread hook = new Thread(this::remove, "mdb-scratch");
            Runtime.getRuntime().addShutdownHook(hook);
            onExit = hook;
        }
        return this;
    }

    /** The hidden name, for a caller that creates the file or folder itself. */
    public Path path() {
        return path;
    }

    /** Creates the file. Leave the unbuffered stream open: giving the file its name forces it to the disk and closes it. */
    public OutputStream open() throws IOException {
        channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        return Channels.newOutputStream(channel);
    }

    /** Gives it this name in one step, in place of any file or link that has it. */
    public void replace(Path file) throws IOException {
        finish();
        Files.move(path, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /**
     * Gives it the first name in its folder that is free, even as other processes write there, and returns that path.
     *
     * @param names gives a different name for each of 0, 1, 2 and so on
     */
    public Path publish(IntFunction<String> names) throws IOException {
        finish();
        for (int number = 0; ; number++) {
            Path place = path.resolveSibling(names.apply(number));
            if (Files.isDirectory(path) ? claimForFolder(place) : claimForFile(place)) {
                return place;
            }
        }
    }

    private void finish() throws IOException {
        if (channel != null && channel.isOpen()) {
            channel.force(true);
            channel.close();
        }
    }

    /** Unlike a rename, a hard link fails if the name is taken, however closely two writers race. */
    private boolean claimForFile(Path place) throws IOException {
        try {
            try {
                Files.createLink(place, path);
            } catch (FileAlreadyExistsException taken) {
                return false;
            } catch (FileSystemException | UnsupportedOperationException noHardLinks) {
                Files.move(path, Files.createFile(place), StandardCopyOption.ATOMIC_MOVE);
            }
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
    }

    private boolean claimForFolder(Path place) throws IOException {
        try {
            Files.move(path, place);
            return true;
        } catch (FileSystemException e) {
            if (Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
                return false;
            }
            throw e;
        }
    }

    private void remove() {
        if (!Files.exists(path)) {
            return;
        }
        try (Stream<Path> all = Files.walk(path)) {
            for (Path part : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(part);
            }
        } catch (IOException | UncheckedIOException e) {
            LOG.log(System.Logger.Level.WARNING, "{0} is left behind: {1}", path, e);
        }
    }

    /** Removes what is left under the hidden name. A failure to do so is logged, since it spoils no result. */
    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "An unfinished file did not close", e);
        }
        remove();
        try {
            if (onExit != null) {
                Runtime.getRuntime().removeShutdownHook(onExit);
            }
        } catch (IllegalStateException exiting) {
            LOG.log(System.Logger.Level.DEBUG, "The hook is already running");
        }
    }
}
