/** Reads a terminal's input, and writes styled text to it. */
@NullMarked
package dev.mdb.reader.terminal;

import org.jspecify.annotations.NullMarked;
