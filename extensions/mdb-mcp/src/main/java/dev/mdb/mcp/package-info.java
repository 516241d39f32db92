/**
 * The MCP server and its protocol. Nothing in or under this package is API.
 *
 * <p>To add a tool, declare its {@code Param}s, build a {@code Tool} and list it in a {@code ToolSet}. To add a set, name
 * it in {@link ToolChoice}. Every address and folder that an agent gives goes through {@code Limits}.
 */
@NullMarked
package dev.mdb.mcp;

import org.jspecify.annotations.NullMarked;
