/** Asks the user's language model about pages. */
@NullMarked
package dev.mdb.reader.assistant;

import org.jspecify.annotations.NullMarked;
