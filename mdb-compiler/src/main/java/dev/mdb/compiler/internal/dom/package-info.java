/** Typed views of a bundle, and the first pass: what a person can see. */
@NullMarked
package dev.mdb.compiler.internal.dom;

import org.jspecify.annotations.NullMarked;
