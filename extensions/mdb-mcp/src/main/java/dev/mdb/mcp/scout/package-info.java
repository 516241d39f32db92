/** The {@code ved_*} tools, which translate to a live session of mdb-scout. */
@NullMarked
package dev.mdb.mcp.scout;

import org.jspecify.annotations.NullMarked;
