/** The second pass: visible nodes become blocks with inline spans. */
@NullMarked
package dev.mdb.compiler.internal.blocks;

import org.jspecify.annotations.NullMarked;
