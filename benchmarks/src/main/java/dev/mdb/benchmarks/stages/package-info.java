/** JMH benchmarks of the compiler's stages, on generated pages of any size. */
@NullMarked
package dev.mdb.benchmarks.stages;

import org.jspecify.annotations.NullMarked;
