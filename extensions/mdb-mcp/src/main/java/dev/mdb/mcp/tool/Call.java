package dev.mdb.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;

/** One call of a {@link Tool}, whose arguments have been checked. */
public record Call(JsonNode arguments, Progress progress) {
    public <T> T get(Param<T> param) {
        return param.from(arguments);
    }
}
