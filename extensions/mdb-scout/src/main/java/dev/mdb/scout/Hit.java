package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One place where a value was found. Immutable. */
public final class Hit {
    /** Where a value can be. Later releases may add constants. */
    public enum Place {
        /** The body of a response. */
        RESPONSE,
        /** The address or body of a request. */
        REQUEST,
        /** A WebSocket or event-stream message. */
        MESSAGE,
        /** JSON in a script tag. */
        EMBEDDED,
        /** A global variable. */
        GLOBAL,
        /** The source of a script. */
        SCRIPT,
        /** The text or attributes of an element. */
        PAGE
    }

    private final Place place;
    private final @Nullable DataRecord source;
    private final String origin;
    private final String path;
    private final String value;

    Hit(Place place, @Nullable DataRecord source, String origin, String path, String value) {
        this.place = place;
        this.source = source;
        this.origin = origin;
        this.path = path;
        this.value = value;
    }

    /** What kind of place it is. */
    public Place place() {
        return place;
    }

    /** The record, for a place that has one. */
    public Optional<DataRecord> source() {
        return Optional.ofNullable(source);
    }

    /** The endpoint, or the address of the script or page. */
    public String origin() {
        return origin;
    }

    /** The field path, the line, or the path of the element. */
    public String path() {
        return path;
    }

    /** The value as it stands there, or the text around it. */
    public String value() {
        return value;
    }

    @Override
    public String toString() {
        return Texts.word(place) + (source == null ? "" : " #" + source.id()) + " " + Texts.clip(origin, 300) + " at "
                + Texts.line(path) + ": " + value;
    }
}
