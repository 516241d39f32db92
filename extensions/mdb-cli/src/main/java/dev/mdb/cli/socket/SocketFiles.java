package dev.mdb.cli.socket;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** The files of one background process. They are made for their owner alone, where the system has such modes. */
public record SocketFiles(Path folder, String name) {
    public Path socket() {
        return folder.resolve(name + ".sock");
    }

    /** What the process printed. */
    public Path log() {
        return folder.resolve(name + ".log");
    }

    /** Locked by the process that owns the socket, and holds its id. The system lets go of it however that ends. */
    public Path lock() {
        return folder.resolve(name + ".lock");
    }

    /** Opens a file of this folder for writing, and makes it and the folder if they are missing. */
    public FileChannel open(Path file) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, mode("rwx------"));
        }
        return FileChannel.open(file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), mode("rw-------"));
    }

    /** Makes the folder, and shuts other users out of it even if it was there before. */
    public void makeFolderPrivate() throws IOException {
        setMode(Files.createDirectories(folder), "rwx------");
    }

    void setMode(Path file, String mode) throws IOException {
        if (hasModes()) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
        }
    }

    private FileAttribute<?>[] mode(String mode) {
        return hasModes()
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }

    private boolean hasModes() {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
