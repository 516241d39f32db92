/** The commands whose result is one page, which is printed, shown, spoken or saved. */
@NullMarked
package dev.mdb.cli.page;

import org.jspecify.annotations.NullMarked;
