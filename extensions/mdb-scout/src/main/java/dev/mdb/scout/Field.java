package dev.mdb.scout;

import java.util.List;

/** One field in the structure that was inferred from JSON. Immutable. */
public final class Field {
    private final String path;
    private final List<String> types;
    private final boolean optional;
    private final String example;

    Field(String path, List<String> types, boolean optional, String example) {
        this.path = path;
        this.types = List.copyOf(types);
        this.optional = optional;
        this.example = example;
    }

    /** Such as {@code items[].price}. Keys that are ids are folded to <code>{id}</code>. */
    public String path() {
        return path;
    }

    /** The JSON types that were seen there. */
    public List<String> types() {
        return types;
    }

    /** Whether some objects lack it. */
    public boolean optional() {
        return optional;
    }

    /** A value, or the greatest length of an array. */
    public String example() {
        return example;
    }

    @Override
    public String toString() {
        return path + (optional ? "?" : "") + ": " + String.join("|", types)
                + (example.isEmpty() ? "" : " = " + example);
    }
}
