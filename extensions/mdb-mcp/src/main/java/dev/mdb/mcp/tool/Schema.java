package dev.mdb.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** A JSON Schema. Immutable. */
public final class Schema {
    public static final Schema TEXT = ofType("string");
    public static final Schema INTEGER = ofType("integer");
    public static final Schema NUMBER = ofType("number");
    public static final Schema FLAG = ofType("boolean");
    public static final Schema OBJECT = ofType("object");

    private final ObjectNode json;

    private Schema(ObjectNode json) {
        this.json = json;
    }

    private static Schema ofType(String type) {
        return new Schema(Json.object().put("type", type));
    }

    public static Schema oneOf(List<String> words) {
        return TEXT.and("enum", words);
    }

    public static Schema listOf(Schema items) {
        return ofType("array").and("items", items.json);
    }

    /** Returns this object's schema with a property that is always there. */
    public Schema with(String name, Schema value) {
        Schema wider = withOptional(name, value);
        wider.json.withArrayProperty("required").add(name);
        return wider;
    }

    /** Returns this object's schema with strings that are always there. */
    public Schema withTexts(String... names) {
        Schema wider = this;
        for (String name : names) {
            wider = wider.with(name, TEXT);
        }
        return wider;
    }

    /** Returns this object's schema with a property that may be left out. */
    public Schema withOptional(String name, Schema value) {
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
