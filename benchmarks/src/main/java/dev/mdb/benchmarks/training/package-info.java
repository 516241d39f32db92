/** Trains the compiler's main-content model, and cross-validates it. */
@NullMarked
package dev.mdb.benchmarks.training;

import org.jspecify.annotations.NullMarked;
