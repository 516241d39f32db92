/** Tells articles, feeds, pages, apps and walls apart. */
@NullMarked
package dev.mdb.compiler.internal.shape;

import org.jspecify.annotations.NullMarked;
