/** The flags that several commands share. */
@NullMarked
package dev.mdb.cli.flags;

import org.jspecify.annotations.NullMarked;
