/** Measures the terminal reader. */
@NullMarked
package dev.mdb.benchmarks.reader;

import org.jspecify.annotations.NullMarked;
