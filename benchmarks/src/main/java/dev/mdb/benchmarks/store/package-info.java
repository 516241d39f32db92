/** Measures the archive and the watches. docs/store.md has the results. */
@NullMarked
package dev.mdb.benchmarks.store;

import org.jspecify.annotations.NullMarked;
