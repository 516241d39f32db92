package dev.mdb.scout;

import dev.mdb.scout.internal.text.Secrets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The records of a session, within a bound. When it is full, the endpoint that takes most room loses its oldest record,
 * so that one that chatters cannot push out the rest. Thread-safe.
 */
final class RecordStore {
    private record Key(String tab, String endpoint) {}

    private static final class Group {
        final int firstId;
        final NavigableSet<Integer> ids = new TreeSet<>();
        long count;
        long weight;

        Group(int firstId) {
            this.firstId = firstId;
        }
    }

    final Secrets secrets = new Secrets();

    private final long limit;
    private final NavigableMap<Integer, DataRecord> records = new TreeMap<>();
    private final Map<Key, Group> groups = new LinkedHashMap<>();
    private final NavigableSet<Group> heaviestFirst = new TreeSet<>(
            Comparator.<Group>comparingLong(group -> -group.weight).thenComparingInt(group -> group.firstId));
    private int lastId;
    private long weight;
    private long dropped;

    RecordStore(long limit) {
        this.limit = limit;
    }

    /** The longest body that is kept, in characters. It takes a quarter of the room. */
    int maxBody() {
        return (int) Math.min(limit / 8, 32 << 20);
    }

    synchronized DataRecord add(String tab, DataRecord.Sent sent, DataRecord.Received received) {
        int id = ++lastId;
        Group group = groups.computeIfAbsent(new Key(tab, sent.endpoint()), key -> new Group(id));
        DataRecord added = new DataRecord(id, tab, group.count++ == 0, sent, fitted(received), secrets);
        records.put(id, added);
        group.ids.add(id);
        reweigh(group, added.weight());
        makeRoom();
        return added;
    }

    /** Returns the changed record, or empty if it has been dropped. */
    synchronized Optional<DataRecord> update(int id, UnaryOperator<DataRecord.Received> change) {
        return find(id).map(old -> {
            DataRecord changed = old.with(fitted(change.apply(old.received())));
            records.put(id, changed);
            reweigh(groupOf(old), changed.weight() - old.weight());
            makeRoom();
            return changed;
        });
    }

    synchronized Optional<DataRecord> find(int id) {
        return Optional.ofNullable(records.get(id));
    }

    synchronized List<DataRecord> after(int id, Predicate<String> tabs) {
        return records.tailMap(id, false).values().stream()
                .filter(held -> tabs.test(held.tab()))
                .toList();
    }

    synchronized List<Endpoint> endpoints(String tab) {
        List<Endpoint> endpoints = new ArrayList<>();
        groups.forEach((key, group) -> {
            if (key.tab().equals(tab)) {
                endpoints.add(new Endpoint(
                        key.endpoint(),
                        group.count,
                        group.ids.stream().map(records::get).toList()));
            }
        });
        return endpoints;
    }

    synchronized Optional<DataRecord> latest(String tab, String endpoint) {
        return Optional.ofNullable(groups.get(new Key(tab, endpoint))).map(group -> records.get(group.ids.last()));
    }

    synchronized void discard(String tab) {
        after(0, tab::equals).forEach(this::remove);
    }

    synchronized int lastId() {
        return lastId;
    }

    synchronized long weight() {
        return weight;
    }

    synchronized long dropped() {
        return dropped;
    }

    String tooLong() {
        return "the body is longer than the " + maxBody() + " characters that are kept";
    }

    private DataRecord.Received fitted(DataRecord.Received received) {
        return received.body().length() > maxBody() ? received.ended("", tooLong()) : received;
    }

    private void makeRoom() {
        while (weight > limit) {
            remove(Objects.requireNonNull(records.get(heaviestFirst.first().ids.first())));
            dropped++;
        }
    }

    private void remove(DataRecord old) {
        Group group = groupOf(old);
        records.remove(old.id());
        group.ids.remove(old.id());
        reweigh(group, -old.weight());
        if (group.ids.isEmpty()) {
            heaviestFirst.remove(group);
            groups.remove(new Key(old.tab(), old.endpoint()));
        }
    }

    private Group groupOf(DataRecord held) {
        return Objects.requireNonNull(groups.get(new Key(held.tab(), held.endpoint())));
    }

    private void reweigh(Group group, long change) {
        heaviestFirst.remove(group);
        group.weight += change;
        heaviestFirst.add(group);
        weight += change;
    }
}
