/** Decodes and scales images, and draws them in a terminal. */
@NullMarked
package dev.mdb.reader.image;

import org.jspecify.annotations.NullMarked;
