/** A long run of captures, with pages that misbehave and a browser that is killed. */
@NullMarked
package dev.mdb.benchmarks.soak;

import org.jspecify.annotations.NullMarked;
