package dev.mdb.mcp;

import com.fasterxml.jackson.databind.JsonNode;

/** One call of a {@link Tool}, whose arguments have been checked. */
record Call(JsonNode arguments, Progress progress) {
    <T> T get(Param<T> param) {
        return param.from(arguments);
    }
}
