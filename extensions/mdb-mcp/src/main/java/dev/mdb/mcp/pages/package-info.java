/** The tools of the set {@code pages}, which read, save and watch pages. */
@NullMarked
package dev.mdb.mcp.pages;

import org.jspecify.annotations.NullMarked;
