/** {@code mdb mcp}, which starts the MCP server. */
@NullMarked
package dev.mdb.cli.mcp;

import org.jspecify.annotations.NullMarked;
