package dev.mdb.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a tool gives back.
 *
 * @param texts the answer itself, then any remarks on it
 * @param structure the same answer for a program
 * @param png a picture in Base64, to follow the texts
 */
public record Answer(List<String> texts, Optional<JsonNode> structure, Optional<String> png) {
    /** Structured content has to be an object, so a list stands under this key. */
    static final String LIST_KEY = "result";

    private Answer(List<String> texts, Optional<JsonNode> structure) {
        this(texts, structure, Optional.empty());
    }

    public static Answer text(String text) {
        return new Answer(List.of(text), Optional.empty());
    }

    public static Answer object(JsonNode object) {
        return new Answer(List.of(object.toString()), Optional.of(object));
    }

    public static Answer list(List<? extends JsonNode> items) {
        JsonNode array = Json.array().addAll(items);
        return new Answer(List.of(array.toString()), Optional.of(Json.object().set(LIST_KEY, array)));
    }

    /** Returns this answer with a text that is shorter than its JSON. */
    public Answer worded(String text) {
        return new Answer(List.of(text), structure);
    }

    /** Returns this answer with a remark in a text of its own, so that the first one still parses. */
    public Answer remarking(String remark) {
        return new Answer(Stream.concat(texts.stream(), Stream.of(remark)).toList(), structure, png);
    }

    public Answer showing(byte[] picture) {
        return new Answer(texts, structure, Optional.of(Base64.getEncoder().encodeToString(picture)));
    }

    public CallToolResult toResult() {
        CallToolResult.Builder result = CallToolResult.builder().isError(false);
        texts.forEach(result::addTextContent);
        png.ifPresent(data ->
                result.addContent(ImageContent.builder(data, "image/png").build()));
        structure.map(Json::toMap).ifPresent(result::structuredContent);
        return result.build();
    }
}
