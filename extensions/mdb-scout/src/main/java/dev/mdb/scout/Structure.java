package dev.mdb.scout;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Json;
import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Infers the fields of JSON bodies from samples. */
final class Structure {
    private static final int MAX_FIELDS = 2_000;

    private static final class Seen {
        final Set<String> types = new LinkedHashSet<>();
        final Map<String, Seen> children = new LinkedHashMap<>();
        int values;
        int objects;
        int longest = -1;
        String example = "";
    }

    private int size;

    private Structure() {}

    static List<Field> of(List<DataRecord> samples) {
        Structure structure = new Structure();
        Seen root = new Seen();
        samples.forEach(sample -> Json.parse(sample.body()).ifPresent(json -> structure.add(root, "", json)));
        List<Field> fields = new ArrayList<>();
        list(root, fields);
        return fields;
    }

    private void add(Seen seen, String path, JsonNode value) {
        seen.values++;
        seen.types.add(Texts.word(value.getNodeType()));
        if (value.isObject()) {
            seen.objects++;
            for (Map.Entry<String, JsonNode> field : value.properties()) {
                String key = field.getKey();
                addChild(
                        seen,
                        EndpointNames.isId(key) ? (path.isEmpty() ? "" : path + ".") + "{id}" : Json.child(path, key),
                        field.getValue());
            }
        } else if (value.isArray()) {
            seen.longest = Math.max(seen.longest, value.size());
            value.forEach(item -> addChild(seen, path + "[]", item));
        } else if (seen.example.isEmpty() && !value.isNull()) {
            seen.example = Texts.clip(value.toString(), 60);
        }
    }

    private void addChild(Seen parent, String path, JsonNode value) {
        if (parent.children.containsKey(path) || size++ < MAX_FIELDS) {
            add(parent.children.computeIfAbsent(path, key -> new Seen()), path, value);
        }
    }

    private static void list(Seen parent, List<Field> fields) {
        parent.children.forEach((path, seen) -> {
            boolean optional = !path.endsWith("[]") && seen.values < parent.objects;
            String example = seen.longest < 0 ? seen.example : seen.longest + " items";
            // An object says nothing that its fields do not.
            if (optional || seen.children.isEmpty() || !seen.types.equals(Set.of("object"))) {
                fields.add(new Field(path, List.copyOf(seen.types), optional, example));
            }
            list(seen, fields);
        });
    }
}
