package dev.mdb;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An image in the body. */
public final class Image {
    private final String alt;
    private final String url;

    private Image(String alt, String url) {
        this.alt = Objects.requireNonNull(alt, "alt");
        this.url = Objects.requireNonNull(url, "url");
    }

    /** Creates a value from its parts. */
    public static Image of(String alt, String url) {
        return new Image(alt, url);
    }

    /** The alternative text, which may be empty. */
    public String alt() {
        return alt;
    }

    /** The absolute address. */
    public String url() {
        return url;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Image that && alt.equals(that.alt) && url.equals(that.url);
    }

    @Override
    public int hashCode() {
        return Objects.hash(alt, url);
    }

    @Override
    public String toString() {
        return "Image[alt=" + alt + ", url=" + url + "]";
    }
}
