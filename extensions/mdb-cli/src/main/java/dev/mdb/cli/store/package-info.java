/** The commands for the archive, watches and source packages. */
@NullMarked
package dev.mdb.cli.store;

import org.jspecify.annotations.NullMarked;
