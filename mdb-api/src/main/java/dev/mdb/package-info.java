/** Start at {@link dev.mdb.Mdb}: it turns a web page into a {@link dev.mdb.Document}. */
@NullMarked
package dev.mdb;

import org.jspecify.annotations.NullMarked;
