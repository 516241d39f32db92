package dev.mdb.cli.daemon;

import dev.mdb.engine.Environment;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** The daemon's files in the runtime folder. All are made for their owner alone. */
record DaemonFiles(Path folder) {
    static DaemonFiles of(Environment environment) {
        return new DaemonFiles(environment.runtimeFolder());
    }

    Path socket() {
        return folder.resolve("daemon.sock");
    }

    /** What a daemon in the background printed. */
    Path log() {
        return folder.resolve("daemon.log");
    }

    /** Locked by the daemon that owns the socket. The system lets go of it however that ends. */
    Path lock() {
        return folder.resolve("daemon.lock");
    }

    /** Locked by the one command that is starting a daemon. */
    Path startLock() {
        return folder.resolve("daemon-start.lock");
    }

    /** Opens one of these files for writing, and makes it and the folder if they are missing. */
    FileChannel open(Path file) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions("rwx------"));
        }
        return FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), permissions("rw-------"));
    }

    private static FileAttribute<?> permissions(String text) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(text));
    }
}
