/** Chooses the part of a page that an agent gets: a section, the best passages or a slice. */
@NullMarked
package dev.mdb.mcp.excerpt;

import org.jspecify.annotations.NullMarked;
