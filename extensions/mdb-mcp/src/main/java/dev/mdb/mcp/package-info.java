/**
 * The MCP server. What is public here is for the command line to start it, and is no API.
 *
 * <p>To add a tool, declare its {@code Param}s, build a {@code Tool} and list it in a {@code ToolSet}. To add a set, name
 * it in {@link ToolChoice}. Every address and folder that an agent gives goes through {@link Limits}.
 */
@NullMarked
package dev.mdb.mcp;

import org.jspecify.annotations.NullMarked;
