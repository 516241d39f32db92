package dev.mdb;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A form on a page. Its controls stay out of the body. Immutable. */
public final class Form {
    private final String action;
    private final String method;
    private final String name;
    private final String submitLabel;
    private final List<FormField> fields;

    private Form(Builder builder) {
        this.action = builder.action;
        this.method = builder.method;
        this.name = builder.name;
        this.submitLabel = builder.submitLabel;
        this.fields = builder.fields;
    }

    /** Starts a builder. */
    public static Builder builder(String action, String method) {
        return new Builder(action, method);
    }

    /** The absolute address that it is sent to. */
    public String action() {
        return action;
    }

    /** {@code GET} or {@code POST}; {@code JS} for a search box that has no form around it. */
    public String method() {
        return method;
    }

    /** Its name, id or label, or an empty string. */
    public String name() {
        return name;
    }

    /** The text of its first submit button, or an empty string. */
    public String submitLabel() {
        return submitLabel;
    }

    /** Its controls in page order, without buttons. */
    public List<FormField> fields() {
        return fields;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Form that
                && action.equals(that.action)
                && method.equals(that.method)
                && name.equals(that.name)
                && submitLabel.equals(that.submitLabel)
                && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return Objects.hash(action, method, name, submitLabel, fields);
    }

    @Override
    public String toString() {
        return "Form[action=" + action + ", method=" + method + "]";
    }

    /** Builds {@link Form} values. Not thread-safe. */
    public static final class Builder {
        private final String action;
        private final String method;
        private String name = "";
        private String submitLabel = "";
        private List<FormField> fields = List.of();

        private Builder(String action, String method) {
            this.action = Objects.requireNonNull(action, "action");
            this.method = Objects.requireNonNull(method, "method");
        }

        /** Sets {@link Form#name()}. */
        public Builder name(String name) {
            this.name = Objects.requireNonNull(name, "name");
            return this;
        }

        /** Sets {@link Form#submitLabel()}. */
        public Builder submitLabel(String submitLabel) {
            this.submitLabel = Objects.requireNonNull(submitLabel, "submitLabel");
            return this;
        }

        /** Sets {@link Form#fields()}. */
        public Builder fields(List<FormField> fields) {
            this.fields = List.copyOf(fields);
            return this;
        }

        /** Returns the immutable value. */
        public Form build() {
            return new Form(this);
        }
    }
}
