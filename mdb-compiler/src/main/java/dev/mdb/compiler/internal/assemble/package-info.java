/** The chosen blocks are put in their final order and form. */
@NullMarked
package dev.mdb.compiler.internal.assemble;

import org.jspecify.annotations.NullMarked;
