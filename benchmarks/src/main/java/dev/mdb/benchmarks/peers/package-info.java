/** Compares mdb with other ways to get text from a page, on the same pages in one run. */
@NullMarked
package dev.mdb.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
