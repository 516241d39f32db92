/** The tools of the set {@code scout}, which drive a browser that stays open. */
@NullMarked
package dev.mdb.mcp.scout;

import org.jspecify.annotations.NullMarked;
