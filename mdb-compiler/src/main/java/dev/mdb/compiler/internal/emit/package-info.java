/** The last pass, and the only one that knows markdown. */
@NullMarked
package dev.mdb.compiler.internal.emit;

import org.jspecify.annotations.NullMarked;
