package dev.mdb.bundle;

import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The headers of a page's response that say what it is and when to ask for it again. Their values are the server's, and
 * so untrusted, but each is one line of ASCII that can be sent back. Immutable.
 */
public final class ResponseHeaders {
    private static final List<String> KEPT = List.of("content-type", "etag", "last-modified", "retry-after");
    private static final Pattern SENDABLE = Pattern.compile("[ -~]{1,1024}");
    private static final ResponseHeaders NONE = new ResponseHeaders(Map.of());

    private final Map<String, String> values;

    private ResponseHeaders(Map<String, String> values) {
        this.values = values;
    }

    /** Returns the value for a page that did not come over HTTP. */
    public static ResponseHeaders none() {
        return NONE;
    }

    /**
     * Picks the headers that a bundle keeps, by their names in any letter case. All others, {@code Set-Cookie} among
     * them, are left out, and so is a value that is not printable ASCII or is longer than 1,024 characters.
     */
    public static ResponseHeaders of(Map<String, String> headers) {
        Map<String, String> kept = new TreeMap<>();
        headers.forEach((name, value) -> {
            String lower = name.toLowerCase(Locale.ROOT);
            // A browser gives a repeated header as several lines.
            String last = value.substring(value.lastIndexOf('\n') + 1).strip();
            if (KEPT.contains(lower) && SENDABLE.matcher(last).matches()) {
                kept.put(lower, last);
            }
        });
        return new ResponseHeaders(Collections.unmodifiableMap(kept));
    }

    /** {@code Content-Type}, with its parameters. */
    public Optional<String> contentType() {
        return Optional.ofNullable(values.get("content-type"));
    }

    /** {@code ETag}, with its quotes, as {@code If-None-Match} takes it. */
    public Optional<String> etag() {
        return Optional.ofNullable(values.get("etag"));
    }

    /** {@code Last-Modified}, as {@code If-Modified-Since} takes it. */
    public Optional<String> lastModified() {
        return Optional.ofNullable(values.get("last-modified"));
    }

    /** {@code Retry-After}: a number of seconds, or a date. */
    public Optional<String> retryAfter() {
        return Optional.ofNullable(values.get("retry-after"));
    }

    /**
     * Reads {@link #retryAfter()} as the time to wait from the moment of the answer. It is never negative, and is empty if
     * the header is missing or malformed.
     */
    public Optional<Duration> retryDelay(Instant answeredAt) {
        String value = retryAfter().orElse("");
        if (value.matches("\\d{1,12}")) {
            return Optional.of(Duration.ofSeconds(Long.parseLong(value)));
        }
        try {
            Instant due = DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from);
            return Optional.of(due.isAfter(answeredAt) ? Duration.between(answeredAt, due) : Duration.ZERO);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** All of them, sorted by their names in lower case. */
    public Map<String, String> asMap() {
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ResponseHeaders that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return "ResponseHeaders" + values;
    }
}
