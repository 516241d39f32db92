package dev.mdb.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.mdb.MdbException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Admits one thread of one process at a time. The system releases it when its holder dies, so it is never stale. */
final class StoreLock {
    // File locks belong to the process, and closing any channel on the file drops them, so threads queue here first.
    private static final Map<Path, Semaphore> THREADS = new ConcurrentHashMap<>();

    interface Work<T> {
        T run() throws IOException;
    }

    private StoreLock() {}

    static <T> T holding(Path folder, Duration patience, Work<T> work) throws IOException {
        Path file = folder.toRealPath().resolve("mdb.lock");
        Semaphore turn = THREADS.computeIfAbsent(file, unused -> new Semaphore(1, true));
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            if (!turn.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS)) {
                throw busy(file, patience);
            }
            try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
                while (channel.tryLock() == null) {
                    if (System.nanoTime() - deadline > 0) {
                        throw busy(file, patience);
                    }
                    Thread.sleep(2);
                }
                return work.run();
            } finally {
                turn.release();
            }
        } catch (InterruptedException e) {
            throw Disk.cancelled(e);
        }
    }

    private static MdbException busy(Path file, Duration patience) {
        return new MdbException(
                MdbException.Kind.STORAGE,
                file.toString(),
                "another mdb has held this lock for " + patience.toSeconds() + " seconds",
                "let it finish, or end it");
    }
}
