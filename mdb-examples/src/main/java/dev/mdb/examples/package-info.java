/** Small programs that use mdb. Each is one file, which {@code java} can run as it is. */
@NullMarked
package dev.mdb.examples;

import org.jspecify.annotations.NullMarked;
