package dev.mdb.mcp.tool;

import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import java.util.function.Consumer;

/**
 * What a {@link ToolSet} is made from.
 *
 * @param settings the user's browser flags and variables, with the guard of {@code limits}
 * @param notes takes lines for standard error
 */
public record Setup(Environment environment, EngineSettings settings, Limits limits, Consumer<String> notes) {}
