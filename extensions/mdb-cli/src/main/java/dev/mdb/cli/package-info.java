/** The command line. Nothing here is API. */
@NullMarked
package dev.mdb.cli;

import org.jspecify.annotations.NullMarked;
