package dev.mdb;

import java.util.Locale;

/** How links are written. Later releases may add constants. */
public enum LinkStyle {
    /** {@code [text](url)}. */
    INLINE,
    /** {@code [text][1]}, with each address once at the end. */
    REFERENCE,
    /** The text alone. */
    NONE;

    /** The name in files and on the command line: lower case, with hyphens. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
