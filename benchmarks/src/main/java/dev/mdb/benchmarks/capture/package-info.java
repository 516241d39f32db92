/** Times whole captures, beside the browser's own floor and beside what Java users do today. */
@NullMarked
package dev.mdb.benchmarks.capture;

import org.jspecify.annotations.NullMarked;
