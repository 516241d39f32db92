package dev.mdb.bundle;

/**
 * A note that the capture left on an element which a CSS selector matched. It covers the whole subtree. Later releases
 * may add constants.
 */
public enum Mark {
    /** Matched by {@link dev.mdb.CaptureOptions#select()}. */
    SELECTED,
    /** Matched by {@link dev.mdb.CaptureOptions#exclude()}. */
    EXCLUDED,
    /** Matched by {@link dev.mdb.spi.HostRules#dropSelectors()}. */
    POLICY
}
