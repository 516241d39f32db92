/** Machinery of the API module. Not for use outside it. */
@NullMarked
package dev.mdb.internal;

import org.jspecify.annotations.NullMarked;
