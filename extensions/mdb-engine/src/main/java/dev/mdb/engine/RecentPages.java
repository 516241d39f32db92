package dev.mdb.engine;

import dev.mdb.CaptureOptions;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** The last few pages, so that reading one in parts, or asking for its links next, loads it once. Thread-safe. */
final class RecentPages {
    static final int CAPACITY = 16;
    static final Duration LIFETIME = Duration.ofSeconds(60);

    // The options hold the private mode and the headers, so one caller's view is never another's.
    private record Key(Target target, CaptureOptions options, Optional<String> backend) {
        static Key of(PageRequest request) {
            return new Key(request.target(), request.options(), request.backend());
        }
    }

    private record Entry(Bundle bundle, long storedAt) {}

    private final Map<Key, Entry> entries = new LinkedHashMap<>(CAPACITY, 0.75f, true);
    private final LongSupplier nanos;

    RecentPages(LongSupplier nanos) {
        this.nanos = nanos;
    }

    synchronized Optional<Bundle> find(PageRequest request) {
        long now = nanos.getAsLong();
        entries.values().removeIf(entry -> now - entry.storedAt() >= LIFETIME.toNanos());
        if (request.isReload()) {
            entries.remove(Key.of(request));
        }
        return Optional.ofNullable(entries.get(Key.of(request))).map(Entry::bundle);
    }

    /** A file may be edited at any moment, and an error page is worth asking for again, so neither is kept. */
    synchronized void keep(PageRequest request, Bundle bundle) {
        if (request.target().file().isEmpty() && bundle.status() < 400) {
            entries.put(Key.of(request), new Entry(bundle, nanos.getAsLong()));
            if (entries.size() > CAPACITY) {
                entries.remove(entries.keySet().iterator().next());
            }
        }
    }
}
