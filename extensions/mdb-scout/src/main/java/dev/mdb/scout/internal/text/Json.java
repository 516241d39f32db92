package dev.mdb.scout.internal.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSON as sites send it, and as scripts take it. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    // A byte order mark, a guard against inclusion as a script, or the packet type of Socket.IO.
    private static final Pattern PREAMBLE =
            Pattern.compile("\\uFEFF?\\s*(?:\\)]}',?|while\\(1\\);|for ?\\(;;\\);|\\d{1,3})?\\s*(?=[\\[{])");
    private static final Pattern PLAIN_KEY = Pattern.compile("[\\p{L}_$@][\\p{L}\\d_$-]*");

    private Json() {}

    /** Reads an object or an array. Several in a row are read as one array. */
    public static Optional<JsonNode> parse(String text) {
        Matcher preamble = PREAMBLE.matcher(text);
        if (!preamble.lookingAt()) {
            return Optional.empty();
        }
        try (JsonParser in = MAPPER.createParser(text.substring(preamble.end()))) {
            ArrayNode values = MAPPER.createArrayNode();
            while (in.nextToken() != null) {
                values.add(MAPPER.<JsonNode>readTree(in));
            }
            return Optional.of(values.size() == 1 ? values.get(0) : values);
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    public static String write(Object value) {
        return MAPPER.valueToTree(value).toString();
    }

    public static String child(String path, String key) {
        return PLAIN_KEY.matcher(key).matches()
                ? (path.isEmpty() ? "" : path + ".") + key
                : path + "[" + write(key) + "]";
    }
}
