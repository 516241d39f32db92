package dev.mdb;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One measurement behind a {@link Manifest}. Signals explain a verdict to a person; their names may change between
 * releases.
 */
public final class Signal {
    private final String name;
    private final double value;

    private Signal(String name, double value) {
        this.name = Objects.requireNonNull(name, "name");
        this.value = value;
    }

    /** Creates a value from its parts. */
    public static Signal of(String name, double value) {
        return new Signal(name, value);
    }

    /** What was measured. */
    public String name() {
        return name;
    }

    /** The count or share. */
    public double value() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Signal that && name.equals(that.name) && Double.compare(value, that.value) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, value);
    }

    @Override
    public String toString() {
        return "Signal[name=" + name + ", value=" + value + "]";
    }
}
