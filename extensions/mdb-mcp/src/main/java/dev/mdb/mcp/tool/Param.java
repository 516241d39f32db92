package dev.mdb.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * One argument of a tool: its schema and the way to read it, declared together so that they cannot differ. It is required
 * unless it has a default. A JSON {@code null} counts as left out. Immutable.
 */
public final class Param<T> {
    private final String name;
    private final Schema schema;
    private final String expected;
    private final Function<JsonNode, Optional<T>> reader;
    private final @Nullable T absent;

    private Param(
            String name, Schema schema, String expected, Function<JsonNode, Optional<T>> reader, @Nullable T absent) {
        this.name = name;
        this.schema = schema;
        this.expected = expected;
        this.reader = reader;
        this.absent = absent;
    }

    /**
     * Declares an argument of any shape.
     *
     * @param description may be empty where the name says it all
     * @param expected what {@code fits} accepts, as in "a list of steps"
     */
    public static <T> Param<T> of(
            String name,
            String description,
            Schema schema,
            String expected,
            Predicate<JsonNode> fits,
            Function<JsonNode, T> read) {
        return new Param<>(
                name,
                description.isEmpty() ? schema : schema.and("description", description),
                expected,
                value -> Optional.of(value).filter(fits).map(read),
                null);
    }

    public static Param<String> text(String name, String description) {
        return of(name, description, Schema.TEXT, "a string", JsonNode::isTextual, JsonNode::asText);
    }

    /** Declares a switch that is off unless {@link #orElse} says otherwise. */
    public static Param<Boolean> flag(String name, String description) {
        return of(name, description, Schema.FLAG, "true or false", JsonNode::isBoolean, JsonNode::asBoolean)
                .orElse(false);
    }

    public static Param<Integer> integer(String name, String description, int min) {
        return integer(name, description, min, Integer.MAX_VALUE);
    }

    public static Param<Integer> integer(String name, String description, int min, int max) {
        boolean open = max == Integer.MAX_VALUE;
        Schema schema = Schema.INTEGER.and("minimum", min);
        return of(
                name,
                description,
                open ? schema : schema.and("maximum", max),
                "a whole number from " + min + (open ? " up" : " to " + max),
                value -> value.canConvertToExactIntegral()
                        && value.asDouble() >= min
                        && (open || value.asDouble() <= max),
                value -> (int) value.asDouble());
    }

    public static Param<Double> number(String name, String description, int min, int max) {
        return of(
                name,
                description,
                Schema.NUMBER.and("minimum", min).and("maximum", max),
                "a number from " + min + " to " + max,
                value -> value.isNumber() && value.asDouble() >= min && value.asDouble() <= max,
                JsonNode::asDouble);
    }

    public static Param<String> choice(String name, String description, String... words) {
        return of(
                name,
                description,
                Schema.oneOf(List.of(words)),
                "one of " + String.join(", ", words),
                value -> value.isTextual() && List.of(words).contains(value.asText()),
                JsonNode::asText);
    }

    public static Param<List<String>> texts(String name, String description) {
        return of(
                name,
                description,
                Schema.listOf(Schema.TEXT),
                "a list of strings",
                value -> value.isArray() && children(value).stream().allMatch(JsonNode::isTextual),
                value -> children(value).stream().map(JsonNode::asText).toList());
    }

    /** Declares a list of objects, whose properties the tool checks as it reads them. */
    public static Param<List<JsonNode>> objects(String name, String description, Schema each) {
        return of(
                name,
                description,
                Schema.listOf(each),
                "a list of objects",
                value -> value.isArray() && children(value).stream().allMatch(JsonNode::isObject),
                Param::children);
    }

    /** Declares an object of strings, numbers and switches, which are all read as text and keep their order. */
    public static Param<Map<String, String>> values(String name, String description) {
        List<JsonNode> types = List.of(Schema.TEXT.json(), Schema.NUMBER.json(), Schema.FLAG.json());
        return of(
                name,
                description,
                Schema.OBJECT.and("additionalProperties", Map.of("anyOf", types)),
                "an object of strings, numbers and booleans",
                value -> value.isObject() && children(value).stream().allMatch(v -> v.isValueNode() && !v.isNull()),
                value -> {
                    Map<String, String> values = new LinkedHashMap<>();
                    value.properties()
                            .forEach(entry ->
                                    values.put(entry.getKey(), entry.getValue().asText()));
                    return values;
                });
    }

    /** Returns this argument with a default. */
    public Param<T> orElse(T value) {
        return new Param<>(name, schema.and("default", value), expected, reader, value);
    }

    /** Returns this argument as one whose absence has a meaning of its own. */
    @SuppressWarnings("OptionalMapToOptional") // The outer one says whether the value fits.
    public Param<Optional<T>> optional() {
        return new Param<>(name, schema, expected, value -> reader.apply(value).map(Optional::of), Optional.empty());
    }

    /** Returns the schema of an object that holds these. */
    public static Schema schemaOf(Param<?>... params) {
        Schema object = Schema.OBJECT;
        for (Param<?> param : params) {
            object = param.addTo(object);
        }
        return object;
    }

    public String name() {
        return name;
    }

    /** Returns the schema of a tool's arguments with this one added. */
    Schema addTo(Schema arguments) {
        return absent == null ? arguments.with(name, schema) : arguments.withOptional(name, schema);
    }

    /** Reads the value from an object. No message repeats it, since it may be a password. */
    public T from(JsonNode arguments) {
        if (arguments.hasNonNull(name)) {
            return reader.apply(arguments.path(name))
                    .orElseThrow(() -> new ToolError("the value of " + name + " does not fit", "give " + expected));
        }
        if (absent == null) {
            throw new ToolError(name + " is missing", "give " + expected);
        }
        return absent;
    }

    private static List<JsonNode> children(JsonNode parent) {
        return StreamSupport.stream(parent.spliterator(), false).toList();
    }
}
