package dev.mdb.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** A JSON Schema. Immutable. */
final class Schema {
    static final Schema TEXT = ofType("string");
    static final Schema INTEGER = ofType("integer");
    static final Schema NUMBER = ofType("number");
    static final Schema FLAG = ofType("boolean");
    static final Schema OBJECT = ofType("object");

    private final ObjectNode json;

    private Schema(ObjectNode json) {
        this.json = json;
    }

    private static Schema ofType(String type) {
        return new Schema(Json.object().put("type", type));
    }

    static Schema oneOf(List<String> words) {
        return TEXT.and("enum", words);
    }

    static Schema listOf(Schema items) {
        return ofType("array").and("items", items.json);
    }

    /** Returns this object's schema with a property that is always there. */
    Schema with(String name, Schema value) {
        Schema wider = withOptional(name, value);
        wider.json.withArrayProperty("required").add(name);
        return wider;
    }

    /** Returns this object's schema with strings that are always there. */
    Schema withTexts(String... names) {
        Schema wider = this;
        for (String name : names) {
            wider = wider.with(name, TEXT);
        }
        return wider;
    }

    /** Returns this object's schema with a property that may be left out. */
    Schema withOptional(String name, Schema value) {
        ObjectNode copy = json.deepCopy();
        copy.withObjectProperty("properties").set(name, value.json);
        return new Schema(copy);
    }

    /** Returns this schema with any other keyword. */
    Schema and(String keyword, Object value) {
        return new Schema(json.deepCopy().set(keyword, Json.MAPPER.<JsonNode>valueToTree(value)));
    }

    JsonNode json() {
        return json.deepCopy();
    }
}
