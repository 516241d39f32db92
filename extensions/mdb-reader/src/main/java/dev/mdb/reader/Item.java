package dev.mdb.reader;

import org.jspecify.annotations.Nullable;

/**
 * A stop on the focus ring. An image inside a link is one item with both addresses.
 *
 * @param link where Enter goes, or an empty string
 * @param image what Space shows, or an empty string
 */
record Item(Span span, String link, String image, @Nullable SearchBox box) {
    /** The address that is shown, copied and downloaded. */
    String address() {
        return link.isEmpty() ? image : link;
    }
}
