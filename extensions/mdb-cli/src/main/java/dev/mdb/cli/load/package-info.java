/** Turns what a user names into bundles. */
@NullMarked
package dev.mdb.cli.load;

import org.jspecify.annotations.NullMarked;
