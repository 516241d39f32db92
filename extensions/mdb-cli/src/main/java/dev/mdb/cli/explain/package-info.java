/** The commands that set a page's markdown beside its screenshot. */
@NullMarked
package dev.mdb.cli.explain;

import org.jspecify.annotations.NullMarked;
