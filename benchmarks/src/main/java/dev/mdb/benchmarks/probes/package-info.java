/** Checks the structure of well-known live sites, for a maintainer with a network. */
@NullMarked
package dev.mdb.benchmarks.probes;

import org.jspecify.annotations.NullMarked;
