package dev.mdb.bundle;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The computed style of a node, each value as {@code getComputedStyle} spells it. Immutable. */
public final class Style {
    private final Map<StyleProperty, String> values;
    private final int hash;

    private Style(Map<StyleProperty, String> values) {
        this.values = new EnumMap<>(values);
        this.hash = this.values.hashCode();
    }

    /** Starts a style with no values. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a value such as {@code 16px} or {@code rgb(0, 0, 0)}, or an empty string if it was not recorded. */
    public String get(StyleProperty property) {
        return values.getOrDefault(property, "");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Style that && hash == that.hash && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "Style" + values;
    }

    /** Builds {@link Style} values. Not thread-safe. */
    public static final class Builder {
        private final Map<StyleProperty, String> values = new EnumMap<>(StyleProperty.class);

        private Builder() {}

        /** Records a value; an empty one removes it. */
        public Builder set(StyleProperty property, String value) {
            if (Objects.requireNonNull(value, "value").isEmpty()) {
                values.remove(property);
            } else {
                values.put(property, value);
            }
            return this;
        }

        /** Returns the immutable value. */
        public Style build() {
            return new Style(values);
        }
    }
}
