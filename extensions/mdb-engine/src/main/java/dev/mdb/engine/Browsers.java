package dev.mdb.engine;

import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.bundle.Bundle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** An engine's instances of the library: a warm one for each backend in use, and at most one for a retry. */
final class Browsers implements AutoCloseable {
    private record Slot(Optional<String> backend, boolean retry) {}

    private final EngineSettings settings;
    private final Supplier<Mdb.Builder> configured;
    private final Map<Slot, Mdb> open = new HashMap<>();
    private final ReadWriteLock profile = new ReentrantReadWriteLock(true);
    private final Lock window = new ReentrantLock(true);
    private boolean closed;

    Browsers(EngineSettings settings, Supplier<Mdb.Builder> configured) {
        this.settings = settings;
        this.configured = configured;
    }

    Bundle capture(PageRequest request) {
        return holding(profile.readLock(), () -> capture(request, false));
    }

    /** Opens a window for this page alone, so that none is left on the user's screen. */
    Bundle captureHeaded(PageRequest request) {
        // Two browsers cannot have one profile open, so the warm one finishes its pages and makes way.
        boolean oneProfile = settings.profileDir().isPresent();
        return holding(oneProfile ? profile.writeLock() : window, () -> {
            closeWhere(slot -> oneProfile);
            try {
                return capture(request, true);
            } finally {
                closeWhere(Slot::retry);
            }
        });
    }

    /** Runs a capture that starts a browser of its own, for which the warm one gives up any profile. */
    Bundle makingWayFor(Supplier<Bundle> capture) {
        if (settings.profileDir().isEmpty()) {
            return capture.get();
        }
        return holding(profile.writeLock(), () -> {
            closeWhere(slot -> true);
            return capture.get();
        });
    }

    private Bundle capture(PageRequest request, boolean retry) {
        return instance(new Slot(request.backend().or(settings::backend), retry))
                .capture(request.target(), request.options());
    }

    private synchronized Mdb instance(Slot wanted) {
        if (closed) {
            throw new MdbException(MdbException.Kind.CANCELLED, null, "mdb has been closed", "start it again");
        }
        return open.computeIfAbsent(wanted, slot -> {
            Mdb.Builder builder = configured.get().headed(settings.headed() || slot.retry());
            slot.backend().ifPresent(builder::backend);
            return builder.build();
        });
    }

    /** A lock is held for the length of captures, each of which has a deadline. */
    private static Bundle holding(Lock lock, Supplier<Bundle> capture) {
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MdbException(MdbException.Kind.CANCELLED, null, "interrupted", "ask for the page again", e);
        }
        try {
            return capture.get();
        } finally {
            lock.unlock();
        }
    }

    private void closeWhere(Predicate<Slot> which) {
        List<Mdb> ending;
        synchronized (this) {
            ending = open.keySet().stream().filter(which).map(open::get).toList();
            open.keySet().removeIf(which);
        }
        ending.forEach(Mdb::close);
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        closeWhere(slot -> true);
    }
}
