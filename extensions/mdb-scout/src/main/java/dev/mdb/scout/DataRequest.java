package dev.mdb.scout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Json;
import dev.mdb.scout.internal.text.Secrets;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A request for {@link DataSources#send}. Immutable: each change returns another. */
public final class DataRequest {
    private static final Pattern ORIGIN = Pattern.compile("https?://[^/?#]*");

    final String method;
    final String url;
    final Map<String, String> headers;
    final String body;

    private DataRequest(String method, String url, Map<String, String> headers, String body) {
        this.method = method;
        this.url = url;
        this.headers = headers;
        this.body = body;
    }

    /** A {@code GET} of an {@code http} or {@code https} address. */
    public static DataRequest to(String url) {
        Target target = Target.url(url);
        if (!ORIGIN.matcher(target.url()).lookingAt()) {
            throw new MdbException(Kind.BAD_TARGET, url, "this is not a web address", "give an http or https one");
        }
        return new DataRequest("GET", target.url().replaceFirst("#.*", ""), Map.of(), "");
    }

    /** The request of a record, with its headers and credentials. They can go to no other origin. */
    public static DataRequest like(DataRecord original) {
        DataRecord.Sent sent = original.sent();
        if (!Set.of(DataRecord.Type.API, DataRecord.Type.DOCUMENT, DataRecord.Type.ASSET)
                .contains(sent.type())) {
            throw Problems.missing("record " + original.id() + " is no request", "choose one that is");
        }
        if (!sent.whole()) {
            throw Problems.missing(
                    "the request of record " + original.id() + " had a file or was too long to keep", "send a new one");
        }
        return new DataRequest(sent.method(), to(sent.url()).url, sent.headers(), sent.body());
    }

    /** Changes the method. */
    public DataRequest withMethod(String name) {
        return new DataRequest(name.strip().toUpperCase(Locale.ROOT), url, headers, body);
    }

    /** Sets a header. The browser keeps {@code Cookie}, {@code Host} and the like to itself. */
    public DataRequest withHeader(String name, String value) {
        Map<String, String> changed = new LinkedHashMap<>(headers);
        changed.put(name.toLowerCase(Locale.ROOT), value);
        return new DataRequest(method, url, changed, body);
    }

    /** Sets a parameter of the query, and leaves the others as they are spelled. */
    public DataRequest withParameter(String name, String value) {
        int mark = url.indexOf('?');
        List<String> pairs = new ArrayList<>(
                mark < 0 ? List.of() : List.of(url.substring(mark + 1).split("&", -1)));
        String pair = URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8);
        Predicate<String> same =
                other -> EndpointNames.decode(other.split("=", -1)[0]).equals(name);
        int at = IntStream.range(0, pairs.size())
                .filter(i -> same.test(pairs.get(i)))
                .findFirst()
                .orElse(pairs.size());
        pairs.removeIf(same);
        pairs.add(at, pair);
        pairs.removeIf(String::isEmpty);
        return new DataRequest(
                method, (mark < 0 ? url : url.substring(0, mark)) + "?" + String.join("&", pairs), headers, body);
    }

    /** Replaces the body. JSON is sent as such, unless a content type is set. */
    public DataRequest withBody(String text) {
        DataRequest changed = new DataRequest(method, url, headers, text);
        return headers.containsKey("content-type") || Json.parse(text).isEmpty()
                ? changed
                : changed.withHeader("content-type", "application/json");
    }

    String origin() {
        Matcher origin = ORIGIN.matcher(url);
        return origin.lookingAt() ? origin.group() : url;
    }

    @Override
    public String toString() {
        return method + " " + Secrets.maskUrl(url);
    }
}
