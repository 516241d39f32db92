package dev.mdb.scout;

/** A link, button or field of a page. What was typed into it is not read. Immutable. */
public final class Control {
    private final String role;
    private final String label;
    private final String selector;
    private final boolean visible;
    private final boolean enabled;

    Control(String role, String label, String selector, boolean visible, boolean enabled) {
        this.role = role;
        this.label = label;
        this.selector = selector;
        this.visible = visible;
        this.enabled = enabled;
    }

    /** Such as {@code link}, {@code button}, {@code select} or the type of an input. */
    public String role() {
        return role;
    }

    /** Its text or label, by which actions find it. */
    public String label() {
        return label;
    }

    /** A CSS selector for it within its own document or shadow root. */
    public String selector() {
        return selector;
    }

    /** Whether it is rendered. */
    public boolean visible() {
        return visible;
    }

    /** Whether it takes input. */
    public boolean enabled() {
        return enabled;
    }

    @Override
    public String toString() {
        return role + " \"" + label + "\" css=" + selector + (visible ? "" : " (hidden)")
                + (enabled ? "" : " (disabled)");
    }
}
