package dev.mdb.policy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.mdb.MdbException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A JSON value that knows where it was written. An object keeps its members in order, repeated keys too.
 *
 * @param key the value's key in its object, or empty
 * @param text a scalar as it was written, without quotes
 * @param place {@code file:line:column} of the key, or of the value if it has none
 */
record Json(Type type, String key, String text, List<Json> children, String place) {
    enum Type {
        OBJECT,
        LIST,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    // What people add by hand has one possible meaning, so it is accepted.
    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    /** Returns the one value in the text, or empty if there are only blanks and comments. */
    static Optional<Json> parse(String text, String file) {
        try (JsonParser parser = LENIENT.createParser(text)) {
            try {
                if (parser.nextToken() == null) {
                    return Optional.empty();
                }
                Json value = read(parser, "", place(file, parser.currentTokenLocation()), file);
                if (parser.nextToken() != null) {
                    throw UserFile.bad(
                            place(file, parser.currentTokenLocation()),
                            "more follows the end of the JSON",
                            "merge the parts into one");
                }
                return Optional.of(value);
            } catch (IOException e) {
                throw malformed(e, parser, text, file);
            }
        } catch (IOException e) {
            throw new AssertionError("a string cannot fail to open or close", e);
        }
    }

    /** Returns the last member of this name, in any letter case, unless it is null. */
    Optional<Json> member(String name) {
        return children.stream()
                .filter(child -> child.key.equalsIgnoreCase(name))
                .reduce((earlier, later) -> later)
                .filter(child -> child.type != Type.NULL);
    }

    MdbException bad(String problem, String remedy) {
        return UserFile.bad(place, problem, remedy);
    }

    // The parser's own limit on nesting bounds this recursion.
    private static Json read(JsonParser parser, String key, String place, String file) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isScalarValue()) {
            Type type = token.isNumeric() ? Type.NUMBER : token.isBoolean() ? Type.BOOLEAN : Type.STRING;
            return new Json(token == JsonToken.VALUE_NULL ? Type.NULL : type, key, parser.getText(), List.of(), place);
        }
        List<Json> children = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            String childPlace = place(file, parser.currentTokenLocation());
            String childKey = "";
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                childKey = parser.currentName();
                parser.nextToken();
            }
            children.add(read(parser, childKey, childPlace, file));
        }
        return new Json(token == JsonToken.START_OBJECT ? Type.OBJECT : Type.LIST, key, "", children, place);
    }

    /** The parser's exception is left out, since it quotes the text, which may be a cookie's value. */
    private static MdbException malformed(IOException fault, JsonParser parser, String text, String file) {
        JsonLocation where = fault instanceof JsonParseException e ? e.getLocation() : parser.currentLocation();
        String place = place(file, where);
        if (fault instanceof StreamConstraintsException) {
            return UserFile.bad(place, "a value is too long or too deeply nested", "check that this is the right file");
        }
        int at = (int) where.getCharOffset();
        if (fault instanceof JsonEOFException
                || text.substring(Math.min(at, text.length())).isBlank()) {
            return UserFile.bad(place, "the JSON is cut short, or wrong at its end", "check its brackets and quotes");
        }
        if (text.substring(Math.max(at - 1, 0), at + 1).matches("(?s).*[\u2018\u2019\u201c\u201d].*")) {
            return UserFile.bad(place, "this is a curly quotation mark", "type a straight one");
        }
        return UserFile.bad(place, "this is not valid JSON", "check the commas, quotes and backslashes here");
    }

    private static String place(String file, JsonLocation location) {
        return file + ":" + location.getLineNr() + ":" + location.getColumnNr();
    }
}
