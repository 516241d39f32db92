/** Reads a corpus of pages with their main text, and scores text against it. */
@NullMarked
package dev.mdb.benchmarks.corpus;

import org.jspecify.annotations.NullMarked;
