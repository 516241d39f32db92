package dev.mdb.store;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Knows that nothing in some folders has changed, without looking at each file. It can know so only on Linux, where
 * all events pass through one queue in order: once a marker that it writes has come back, every earlier edit has too.
 * When in doubt it answers no. Not thread-safe.
 */
final class FolderMonitor implements Closeable {
    // The kernel does not see what another machine writes to a shared folder, or an edit by way of a link.
    private static final Duration TRUSTED_FOR = Duration.ofSeconds(10);
    private static final boolean ORDERED = System.getProperty("os.name", "").equals("Linux");

    private final Path markerFolder;
    private @Nullable WatchService events;
    private long startedAt;
    private boolean blind;

    FolderMonitor(Path markerFolder) {
        this.markerFolder = markerFolder;
    }

    /** Forgets what has happened so far. The caller then looks at every file, and names each folder to watch. */
    void restart() {
        startedAt = System.nanoTime();
        blind = !ORDERED;
        try {
            if (!blind && events == null) {
                events = markerFolder.getFileSystem().newWatchService();
            }
            if (events != null) {
                for (WatchKey key = events.poll(); key != null; key = events.poll()) {
                    key.pollEvents();
                    key.reset();
                }
                markerFolder.register(events, ENTRY_CREATE);
            }
        } catch (IOException | UnsupportedOperationException unavailable) {
            blind = true;
        }
    }

    void watch(Path folder) {
        try {
            if (events != null) {
                folder.register(events, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
            }
        } catch (IOException overTheLimit) {
            blind = true;
        }
    }

    /** Whether it is certain that nothing has changed since {@link #restart}. */
    boolean isQuiet() {
        if (blind || events == null || System.nanoTime() - startedAt > TRUSTED_FOR.toNanos()) {
            return false;
        }
        try {
            Path marker = Disk.probe(markerFolder);
            blind = !nothingBefore(marker, events);
        } catch (IOException unwritable) {
            blind = true;
        } catch (InterruptedException e) {
            blind = true;
            throw Disk.cancelled(e);
        }
        return !blind;
    }

    private boolean nothingBefore(Path marker, WatchService queue) throws InterruptedException {
        boolean returned = false;
        while (true) {
            // Another process's marker may have put this folder ahead of a changed one, so read the queue to its end.
            WatchKey key = returned ? queue.poll() : queue.poll(1, TimeUnit.SECONDS);
            if (key == null) {
                return returned;
            }
            for (WatchEvent<?> event : key.pollEvents()) {
                returned |= event.context() instanceof Path name && marker.endsWith(name);
            }
            if (!key.reset() || !key.watchable().equals(markerFolder)) {
                return false;
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (events != null) {
            events.close();
            events = null;
        }
    }
}
