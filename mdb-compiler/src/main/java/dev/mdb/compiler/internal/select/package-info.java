/** Decides which blocks are a page's main content. */
@NullMarked
package dev.mdb.compiler.internal.select;

import org.jspecify.annotations.NullMarked;
