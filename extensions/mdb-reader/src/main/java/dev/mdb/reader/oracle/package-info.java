/** Judges a document against the screenshot of its page. */
@NullMarked
package dev.mdb.reader.oracle;

import org.jspecify.annotations.NullMarked;
