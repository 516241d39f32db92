/** The command line's entry points and parser. Nothing in or under this package is API. */
@NullMarked
package dev.mdb.cli;

import org.jspecify.annotations.NullMarked;
