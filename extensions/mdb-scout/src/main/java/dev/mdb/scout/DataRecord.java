package dev.mdb.scout;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mdb.scout.internal.files.SavedFiles;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Json;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A request with its response, one message of a stream, or data that a page holds. Passwords, tokens and authorisation
 * values are masked, except in {@link #unmasked()}. Immutable: a record that was still loading does not change.
 */
public final class DataRecord {
    /** Where a record comes from. Later releases may add constants. */
    public enum Type {
        /** A page or frame. */
        DOCUMENT,
        /** A request that a script made, or that was replayed. */
        API,
        /** A WebSocket message. The method is {@code SEND} or {@code RECEIVE}. */
        WEB_SOCKET,
        /** A message of an event stream. */
        EVENT_STREAM,
        /** JSON in a script tag. */
        EMBEDDED,
        /** A global variable. */
        GLOBAL,
        /** A script, style, image, font or the like. Its body is not kept. */
        ASSET
    }

    /** @param whole whether the body is all that was sent; the browser leaves out files and very long ones */
    record Sent(
            Type type,
            String endpoint,
            String method,
            String url,
            Map<String, String> headers,
            String body,
            boolean whole) {
        static Sent bare(Type type, String endpoint, String method, String url) {
            return new Sent(type, endpoint, method, url, Map.of(), "", true);
        }
    }

    record Received(int status, Map<String, String> headers, String body, String note, boolean done) {
        static final Received NOTHING = new Received(0, Map.of(), "", "", false);

        static Received of(String body) {
            return NOTHING.ended(body, "");
        }

        Received ended(String text, String remark) {
            return new Received(status, headers, text, remark, true);
        }
    }

    private final int id;
    private final String tab;
    private final boolean first;
    private final Sent sent;
    private final Received received;
    // Null once unmasked.
    private final @Nullable Secrets secrets;

    DataRecord(int id, String tab, boolean first, Sent sent, Received received, @Nullable Secrets secrets) {
        this.id = id;
        this.tab = tab;
        this.first = first;
        this.sent = sent;
        this.received = received;
        this.secrets = secrets;
    }

    /** The number, from 1, which no other record of the session has. */
    public int id() {
        return id;
    }

    /** The id of its tab. */
    public String tab() {
        return tab;
    }

    /** Where it comes from. */
    public Type type() {
        return sent.type();
    }

    /** The {@linkplain Endpoint#name() name of its endpoint}. */
    public String endpoint() {
        return sent.endpoint();
    }

    /** The request's method. */
    public String method() {
        return sent.method();
    }

    /** The address of the request, the stream or the page. */
    public String url() {
        return secrets == null ? sent.url() : Secrets.maskUrl(sent.url());
    }

    /** The request's headers, less cookies, which are never recorded. */
    public Map<String, String> requestHeaders() {
        return secrets == null ? Collections.unmodifiableMap(sent.headers()) : Secrets.maskHeaders(sent.headers());
    }

    /** The request's body. */
    public String requestBody() {
        return secrets == null ? sent.body() : secrets.maskPosted(sent.body());
    }

    /** The HTTP status, or 0 if there is none. */
    public int status() {
        return received.status();
    }

    /** The response's headers. */
    public Map<String, String> responseHeaders() {
        return secrets == null
                ? Collections.unmodifiableMap(received.headers())
                : Secrets.maskHeaders(received.headers());
    }

    /** The response, message or data, if it is text. */
    public String body() {
        return secrets == null ? received.body() : Secrets.maskText(received.body());
    }

    /** What else there is to know: that the request failed or is under way, or the body is binary or too long. */
    public Optional<String> note() {
        return Optional.of(received.done() ? received.note() : "under way").filter(note -> !note.isEmpty());
    }

    /** Infers the structure of the body. It is empty unless that is JSON. */
    public List<Field> fields() {
        return Structure.of(List.of(this));
    }

    /** Whether it is more than a document or an asset. */
    public boolean isData() {
        return type() != Type.ASSET && type() != Type.DOCUMENT;
    }

    /** Returns this record with its credentials in clear. */
    public DataRecord unmasked() {
        return new DataRecord(id, tab, first, sent, received, null);
    }

    /** Returns the whole record as JSON, in which a JSON body is a value rather than a string. */
    public String toJson() {
        ObjectNode json = Json.MAPPER.createObjectNode();
        json.put("id", id).put("type", Texts.word(type())).put("endpoint", endpoint());
        json.put("method", method()).put("url", url()).putPOJO("requestHeaders", requestHeaders());
        json.put("requestBody", requestBody()).put("status", status()).putPOJO("responseHeaders", responseHeaders());
        note().ifPresent(note -> json.put("note", note));
        String body = body();
        json.set("body", Json.parse(body).orElseGet(() -> json.textNode(body)));
        return json.toPrettyString() + "\n";
    }

    /** Writes {@link #toJson()} to a new file in the folder, named {@code site_endpoint_YYYYMMDD-HHMMSS.json}. */
    public Path export(Path folder) {
        String name = endpoint().replaceFirst("^\\S+ [^/]*/", "");
        return SavedFiles.write(
                folder, SavedFiles.stamped("json", EndpointNames.host(url()), name), toJson().getBytes(UTF_8));
    }

    @Override
    public String toString() {
        boolean ofPage = type() == Type.EMBEDDED || type() == Type.GLOBAL;
        return "#" + id + " " + (ofPage ? endpoint() : method() + " " + Texts.clip(url(), 300))
                + (status() == 0 ? "" : " " + status())
                + note().map(note -> " (" + note + ")").orElse("");
    }

    boolean isFirst() {
        return first;
    }

    boolean hasBody() {
        return !received.body().isEmpty();
    }

    Sent sent() {
        return sent;
    }

    Received received() {
        return received;
    }

    DataRecord with(Received changed) {
        return new DataRecord(id, tab, first, sent, changed, secrets);
    }

    /** An upper estimate of the bytes that it takes, with its share of the store's indexes. */
    long weight() {
        long characters = (long) sent.endpoint().length()
                + sent.url().length()
                + sent.body().length()
                + received.body().length();
        return 1_000 + 2 * characters + weight(sent.headers()) + weight(received.headers());
    }

    private static long weight(Map<String, String> headers) {
        return headers.entrySet().stream()
                .mapToLong(header ->
                        160 + 2L * (header.getKey().length() + header.getValue().length()))
                .sum();
    }
}
