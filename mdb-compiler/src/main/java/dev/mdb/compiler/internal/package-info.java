/** Runs the passes in order. */
@NullMarked
package dev.mdb.compiler.internal;

import org.jspecify.annotations.NullMarked;
