package dev.mdb.reader.text;

import org.jspecify.annotations.Nullable;

/**
 * A stop on the focus ring. An image inside a link is one item with both addresses.
 *
 * @param link where Enter goes, or an empty string
 * @param image what Space shows, or an empty string
 */
public record Item(
        Span span, String link, String image, @Nullable SearchBox box) {
    /** The address that is shown, copied and downloaded. */
    public String address() {
        return link.isEmpty() ? image : link;
    }
}
