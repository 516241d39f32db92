package dev.mdb.scout;

/** What a wait for an element waits for. Later releases may add constants. */
public enum ElementState {
    /** It is rendered. */
    VISIBLE,
    /** It is not rendered, or not in the page. */
    HIDDEN,
    /** It is in the page, rendered or not. */
    PRESENT
}
