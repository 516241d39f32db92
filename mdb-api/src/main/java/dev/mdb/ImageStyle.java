package dev.mdb;

import java.util.Locale;

/** How images are written. Later releases may add constants. */
public enum ImageStyle {
    /** {@code ![alt](url)}. */
    KEEP,
    /** The alternative text alone. */
    ALT,
    /** Left out. */
    NONE;

    /** The name in files and on the command line: lower case, with hyphens. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
