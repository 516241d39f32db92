/** The pure compiler; see {@link dev.mdb.compiler.MarkdownCompiler}. */
@NullMarked
package dev.mdb.compiler;

import org.jspecify.annotations.NullMarked;
