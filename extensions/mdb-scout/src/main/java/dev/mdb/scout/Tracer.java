package dev.mdb.scout;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.scout.Hit.Place;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Json;
import dev.mdb.scout.internal.text.Needle;
import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Collects the places where a value stands. Those that are the value come before those that hold it. */
final class Tracer {
    private static final int MAX_HITS = 1_000;
    private static final int MAX_PER_SOURCE = 30;

    private final Needle needle;
    private final boolean keysToo;
    private final List<Hit> exact = new ArrayList<>();
    private final List<Hit> partial = new ArrayList<>();
    // An endpoint that is polled says the same each time.
    private final Set<List<String>> seen = new HashSet<>();
    private int leftInSource;

    Tracer(String value, boolean keysToo) {
        this.needle = new Needle(value);
        this.keysToo = keysToo;
    }

    List<Hit> hits() {
        return Stream.concat(exact.stream(), partial.stream()).limit(MAX_HITS).toList();
    }

    void inRecords(List<DataRecord> oldestFirst) {
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            DataRecord source = oldestFirst.get(i);
            Place place = switch (source.type()) {
                case WEB_SOCKET, EVENT_STREAM -> Place.MESSAGE;
                case EMBEDDED -> Place.EMBEDDED;
                case GLOBAL -> Place.GLOBAL;
                default -> Place.RESPONSE;
            };
            leftInSource = MAX_PER_SOURCE;
            inBody(place, source, source.body());
            if (place == Place.RESPONSE) {
                inBody(Place.REQUEST, source, source.requestBody());
                needle.snippetOf(EndpointNames.decode(source.url()))
                        .ifPresent(text ->
                                add(partial, new Hit(Place.REQUEST, source, source.endpoint(), "address", text)));
            }
        }
    }

    void inScripts(Scripts scripts) {
        scripts.forEach(lines -> {
            leftInSource = MAX_PER_SOURCE;
            for (SourceLine line : lines) {
                needle.snippetOf(line.text())
                        .ifPresent(text ->
                                add(partial, new Hit(Place.SCRIPT, null, line.url(), "line " + line.line(), text)));
            }
        });
    }

    void inPage(String url, DomNode root) {
        leftInSource = MAX_PER_SOURCE;
        for (DomNode node : root.all()) {
            needle.snippetOf(node.text())
                    .ifPresent(text -> add(partial, new Hit(Place.PAGE, null, url, node.path(), text)));
            node.attributes()
                    .forEach((name, value) -> needle.snippetOf(value)
                            .ifPresent(text ->
                                    add(partial, new Hit(Place.PAGE, null, url, node.path() + " @" + name, text))));
        }
    }

    private void inBody(Place place, DataRecord source, String body) {
        Optional<JsonNode> json = Json.parse(body);
        if (json.isPresent()) {
            walk(place, source, "", json.get());
            return;
        }
        int at = needle.indexIn(body);
        if (at >= 0) {
            String line =
                    "line " + (body.chars().limit(at).filter(c -> c == '\n').count() + 1);
            add(
                    partial,
                    new Hit(
                            place,
                            source,
                            source.endpoint(),
                            line,
                            Texts.around(body, at, at + needle.text().length())));
        }
    }

    private void walk(Place place, DataRecord source, String path, JsonNode value) {
        if (value.isObject()) {
            for (Map.Entry<String, JsonNode> field : value.properties()) {
                String inner = Json.child(path, field.getKey());
                if (keysToo ? needle.indexIn(field.getKey()) >= 0 : needle.equalsValue(field.getKey())) {
                    add(
                            partial,
                            new Hit(
                                    place,
                                    source,
                                    source.endpoint(),
                                    inner,
                                    Texts.clip(field.getValue().toString(), 60)));
                }
                walk(place, source, inner, field.getValue());
            }
        } else if (value.isArray()) {
            for (int i = 0; i < value.size(); i++) {
                walk(place, source, path + "[" + i + "]", value.get(i));
            }
        } else if (needle.equalsValue(value.asText())) {
            add(exact, new Hit(place, source, source.endpoint(), path, Texts.clip(value.toString(), 200)));
        } else if (value.isTextual()) {
            // JSON is often sent inside a string.
            Json.parse(value.asText())
                    .ifPresentOrElse(
                            inner -> walk(place, source, path, inner),
                            () -> needle.snippetOf(value.asText())
                                    .ifPresent(text ->
                                            add(partial, new Hit(place, source, source.endpoint(), path, text))));
        }
    }

    private void add(List<Hit> hits, Hit hit) {
        if (leftInSource > 0 && hits.size() < MAX_HITS && seen.add(List.of(hit.origin(), hit.path(), hit.value()))) {
            leftInSource--;
            hits.add(hit);
        }
    }
}
