package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** The folder that a batch fills. A file appears whole or not at all, and never replaces an input. Thread-safe. */
final class OutputFolder {
    private final Path folder;
    private final Set<Path> inputs = new HashSet<>();

    /** Creates the folder, so that one which cannot be written fails before any page is loaded. */
    OutputFolder(Path folder, List<Path> inputFiles) {
        try {
            this.folder = Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
            Files.delete(Files.createFile(scratchFile()));
            for (Path input : inputFiles) {
                if (Files.isRegularFile(input)) {
                    inputs.add(input.toRealPath());
                }
            }
        } catch (IOException e) {
            throw Failure.of(folder.toString(), "cannot be the output folder", e);
        }
    }

    void write(String name, String text) {
        write(name, text.getBytes(UTF_8));
    }

    void write(String name, byte[] bytes) {
        try {
            Path file = folder.resolve(name);
            if (Files.exists(file) && inputs.contains(file.toRealPath())) {
                throw new Failure(file + ": the result would replace an input; choose another --out");
            }
            Path scratch = scratchFile();
            try {
                Files.write(scratch, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.DSYNC);
                Files.move(scratch, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(scratch);
            }
        } catch (InvalidPathException e) {
            throw new Failure(name + ": this cannot be a file name here; use a UTF-8 locale", e);
        } catch (IOException e) {
            throw Failure.of(folder.resolve(name).toString(), "cannot be written", e);
        }
    }

    // Files.createTempFile would leave the result readable by its owner alone.
    private Path scratchFile() {
        return folder.resolve(".mdb-" + UUID.randomUUID() + ".tmp");
    }
}
