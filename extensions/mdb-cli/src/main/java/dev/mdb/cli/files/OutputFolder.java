package dev.mdb.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.cli.command.Failure;
import dev.mdb.spi.PendingFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The folder that a batch fills. A file appears whole or not at all, and never replaces an input. Thread-safe. */
public final class OutputFolder {
    private final Path folder;
    private final Set<Path> inputs = new HashSet<>();

    /** Creates the folder, so that one which cannot be written fails before any page is loaded. */
    public OutputFolder(Path folder, List<Path> inputFiles) {
        try {
            this.folder = Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
            try (PendingFile probe = PendingFile.in(this.folder)) {
                Files.createFile(probe.path());
            }
            for (Path input : inputFiles) {
                if (Files.isRegularFile(input)) {
                    inputs.add(input.toRealPath());
                }
            }
        } catch (IOException e) {
            throw Failure.of(folder.toString(), "cannot be the output folder", e);
        }
    }

    public void write(String name, String text) {
        write(name, text.getBytes(UTF_8));
    }

    public void write(String name, byte[] bytes) {
        try (Pending file = start(name)) {
            file.write(bytes);
            file.finish();
        }
    }

    /** Starts a file that is written piece by piece. */
    public Pending start(String name) {
        try {
            Path file = folder.resolve(name);
            try {
                if (Files.exists(file) && inputs.contains(file.toRealPath())) {
                    throw new Failure(file + ": the result would replace an input; choose another --out");
                }
                return new Pending(file, PendingFile.in(folder));
            } catch (IOException e) {
                throw unwritable(file, e);
            }
        } catch (InvalidPathException e) {
            throw new Failure(name + ": this cannot be a file name here; use a UTF-8 locale", e);
        }
    }

    private static Failure unwritable(Path file, IOException cause) {
        return Failure.of(file.toString(), "cannot be written", cause);
    }

    /** A file that has its name only once it is finished. Closing it before that leaves nothing. Not thread-safe. */
    public static final class Pending implements AutoCloseable {
        private final Path file;
        private final PendingFile scratch;
        private final OutputStream out;

        private Pending(Path file, PendingFile scratch) throws IOException {
            this.file = file;
            this.scratch = scratch;
            this.out = scratch.open();
        }

        /** For a file that takes long, which Ctrl-C would else leave behind. */
        public Pending droppedOnExit() {
            scratch.removedOnExit();
            return this;
        }

        public void write(byte[] bytes) {
            try {
                out.write(bytes);
            } catch (IOException e) {
                throw unwritable(file, e);
            }
        }

        public void finish() {
            try {
                scratch.replace(file);
            } catch (IOException e) {
                throw unwritable(file, e);
            }
        }

        @Override
        public void close() {
            scratch.close();
        }
    }
}
