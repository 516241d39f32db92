package dev.mdb;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One control of a {@link Form}. Immutable. */
public final class FormField {
    private final String name;
    private final String type;
    private final String label;
    private final String placeholder;
    private final String value;
    private final boolean required;
    private final List<String> options;

    private FormField(Builder builder) {
        this.name = builder.name;
        this.type = builder.type;
        this.label = builder.label;
        this.placeholder = builder.placeholder;
        this.value = builder.value;
        this.required = builder.required;
        this.options = builder.options;
    }

    /** Starts a builder. */
    public static Builder builder(String name, String type) {
        return new Builder(name, type);
    }

    /** The name under which it is submitted, which may be empty. */
    public String name() {
        return name;
    }

    /** The input type in lower case, or {@code select} or {@code textarea}. */
    public String type() {
        return type;
    }

    /** The text of its label, or an empty string. */
    public String label() {
        return label;
    }

    /** Its placeholder, or an empty string. */
    public String placeholder() {
        return placeholder;
    }

    /** The fixed value of a check box or radio button, or of a hidden field in a GET form. Never anything typed. */
    public String value() {
        return value;
    }

    /** Whether the page demands a value. */
    public boolean required() {
        return required;
    }

    /** The choices of a {@code select}. */
    public List<String> options() {
        return options;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FormField that
                && name.equals(that.name)
                && type.equals(that.type)
                && label.equals(that.label)
                && placeholder.equals(that.placeholder)
                && value.equals(that.value)
                && required == that.required
                && options.equals(that.options);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, type, label, placeholder, value, required, options);
    }

    @Override
    public String toString() {
        return "FormField[name=" + name + ", type=" + type + "]";
    }

    /** Builds {@link FormField} values. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final String type;
        private String label = "";
        private String placeholder = "";
        private String value = "";
        private boolean required;
        private List<String> options = List.of();

        private Builder(String name, String type) {
            this.name = Objects.requireNonNull(name, "name");
            this.type = Objects.requireNonNull(type, "type");
        }

        /** Sets {@link FormField#label()}. */
        public Builder label(String label) {
            this.label = Objects.requireNonNull(label, "label");
            return this;
        }

        /** Sets {@link FormField#placeholder()}. */
        public Builder placeholder(String placeholder) {
            this.placeholder = Objects.requireNonNull(placeholder, "placeholder");
            return this;
        }

        /** Sets {@link FormField#value()}. */
        public Builder value(String value) {
            this.value = Objects.requireNonNull(value, "value");
            return this;
        }

        /** Sets {@link FormField#required()}. */
        public Builder required(boolean required) {
            this.required = required;
            return this;
        }

        /** Sets {@link FormField#options()}. */
        public Builder options(List<String> options) {
            this.options = List.copyOf(options);
            return this;
        }

        /** Returns the immutable value. */
        public FormField build() {
            return new FormField(this);
        }
    }
}
