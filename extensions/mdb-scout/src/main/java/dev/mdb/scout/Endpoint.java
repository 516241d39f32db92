package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;
import java.util.List;

/** The records that share a method, a host and a path, with ids folded, and any operation or action. Immutable. */
public final class Endpoint {
    private final String name;
    private final long count;
    private final List<DataRecord> records;

    Endpoint(String name, long count, List<DataRecord> records) {
        this.name = name;
        this.count = count;
        this.records = List.copyOf(records);
    }

    /** Such as <code>GET example.com/api/items/{id}</code>. */
    public String name() {
        return name;
    }

    /** How many records there have been, dropped ones included. */
    public long count() {
        return count;
    }

    /** Those that are held, oldest first. There is at least one. */
    public List<DataRecord> records() {
        return records;
    }

    /** The newest record that has a body, or else the newest. */
    public DataRecord latest() {
        return records.stream()
                .filter(DataRecord::hasBody)
                .reduce((older, newer) -> newer)
                .orElse(records.get(records.size() - 1));
    }

    /** Infers the structure of the JSON in the newest 20 records. */
    public List<Field> fields() {
        return Structure.of(records.subList(Math.max(0, records.size() - 20), records.size()));
    }

    @Override
    public String toString() {
        return Texts.clip(name, 300) + " x" + count;
    }
}
