/** Cuts a page's text into lines of a given width. */
@NullMarked
package dev.mdb.reader.layout;

import org.jspecify.annotations.NullMarked;
