package dev.mdb;

import dev.mdb.internal.Checks;
import dev.mdb.internal.TypedUrls;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to capture: an address, a saved file, or a string of HTML. Immutable. */
public final class Target {
    private static final String FEED = "feed:";

    private final String url;
    private final @Nullable Path file;
    private final @Nullable String html;

    private Target(String url, @Nullable Path file, @Nullable String html) {
        this.url = url;
        this.file = file;
        this.html = html;
    }

    /**
     * A page at an address, as a person would type it. No scheme means {@code https}, or {@code http} for
     * {@code localhost}, IP addresses and {@code .local} names. A {@code file:} address is a {@link #file(Path)},
     * and {@code feed:} before an address asks for it as a {@linkplain #feed() feed}.
     *
     * @throws MdbException {@code BAD_TARGET} if it is no {@code http}, {@code https} or {@code file} address
     */
    public static Target url(String url) {
        Optional<String> feed = TypedUrls.afterFeed(url);
        String rest = feed.orElse(url);
        String prefix = feed.isPresent() ? FEED : "";
        return TypedUrls.filePath(rest)
                .map(Target::file)
                .orElseGet(() -> new Target(prefix + TypedUrls.web(rest), null, null));
    }

    /** A saved page. The file is read when it is captured. */
    public static Target file(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return new Target(absolute.toUri().toString(), absolute, null);
    }

    /**
     * A saved page, loaded as if it had come from {@code baseUrl}.
     *
     * @throws MdbException {@code BAD_TARGET} if {@code baseUrl} is no {@code http} or {@code https} address
     */
    public static Target file(Path file, String baseUrl) {
        return new Target(TypedUrls.web(baseUrl), file.toAbsolutePath().normalize(), null);
    }

    /**
     * HTML, loaded as if it had come from {@code baseUrl}.
     *
     * @throws MdbException {@code BAD_TARGET} if {@code baseUrl} is no {@code http} or {@code https} address
     */
    public static Target html(String html, String baseUrl) {
        return new Target(TypedUrls.web(baseUrl), null, Objects.requireNonNull(html, "html"));
    }

    /** The absolute address that the page is loaded at. It keeps any user name and password that it was given. */
    public String url() {
        return url;
    }

    /**
     * For a {@code feed:} target, where the feed is. Its {@link #url()} keeps the prefix, so that it stays a feed
     * when it is stored and read again. Feeds are read by {@code mdb-web}, and never reach a backend.
     */
    public Optional<Target> feed() {
        return url.startsWith(FEED)
                ? Optional.of(new Target(url.substring(FEED.length()), null, null))
                : Optional.empty();
    }

    /** The file that holds the page, in place of a request to {@link #url()}. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** The HTML of the page, in place of a request to {@link #url()}. */
    public Optional<String> html() {
        return Optional.ofNullable(html);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Target that
                && url.equals(that.url)
                && Objects.equals(file, that.file)
                && Objects.equals(html, that.html);
    }

    @Override
    public int hashCode() {
        return Objects.hash(url, file, html);
    }

    /** The file, or the address without its user name and password: safe for messages and logs. */
    @Override
    public String toString() {
        return file != null
                ? file.toString()
                : feed().map(at -> FEED + at).orElseGet(() -> Checks.withoutCredentials(url));
    }
}
