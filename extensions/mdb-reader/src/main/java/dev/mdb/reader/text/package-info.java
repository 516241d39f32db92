/** A page's visible text, with its styles, links and blocks. */
@NullMarked
package dev.mdb.reader.text;

import org.jspecify.annotations.NullMarked;
