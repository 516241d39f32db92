package dev.mdb.web;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to enter into a form, and how to send it. Immutable. {@link #toString()} shows no value. */
public final class FormInput {
    private final Map<String, String> fields;
    private final @Nullable String button;

    private FormInput(Map<String, String> fields, @Nullable String button) {
        this.fields = fields;
        this.button = button;
    }

    /**
     * Returns the input that fills these fields, in the map's order. A key is a control's name, id, placeholder,
     * {@code aria-label} or label. A choice is given by its text or value, and a check box as {@code true} or
     * {@code false}.
     */
    public static FormInput of(Map<String, String> fields) {
        return new FormInput(Collections.unmodifiableMap(new LinkedHashMap<>(fields)), null);
    }

    /** Returns this input, sent by the button of this text, name, id or value. A blank one means the form's own. */
    public FormInput withButton(String button) {
        return new FormInput(fields, button.isBlank() ? null : button);
    }

    /** The values, by the keys that find their controls. */
    public Map<String, String> fields() {
        return fields;
    }

    /** The button to press. When empty, it is the form's first submit control, or else Enter. */
    public Optional<String> button() {
        return Optional.ofNullable(button);
    }

    @Override
    public String toString() {
        return "FormInput[fields=" + fields.keySet() + "]";
    }
}
