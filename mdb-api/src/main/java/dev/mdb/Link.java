package dev.mdb;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A link on a page. */
public final class Link {
    private final String text;
    private final String url;

    private Link(String text, String url) {
        this.text = Objects.requireNonNull(text, "text");
        this.url = Objects.requireNonNull(url, "url");
    }

    /** Creates a value from its parts. */
    public static Link of(String text, String url) {
        return new Link(text, url);
    }

    /** The visible text, which may be empty. */
    public String text() {
        return text;
    }

    /** The absolute address. */
    public String url() {
        return url;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Link that && text.equals(that.text) && url.equals(that.url);
    }

    @Override
    public int hashCode() {
        return Objects.hash(text, url);
    }

    @Override
    public String toString() {
        return "Link[text=" + text + ", url=" + url + "]";
    }
}
