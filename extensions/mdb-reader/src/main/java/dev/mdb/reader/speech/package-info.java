/** Reads pages aloud. */
@NullMarked
package dev.mdb.reader.speech;

import org.jspecify.annotations.NullMarked;
