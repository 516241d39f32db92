/** What a tool is made of: its arguments, its answer, and the limits that it is under. */
@NullMarked
package dev.mdb.mcp.tool;

import org.jspecify.annotations.NullMarked;
