/** The pages that the reader shows, and how they are loaded or written. */
@NullMarked
package dev.mdb.reader.page;

import org.jspecify.annotations.NullMarked;
