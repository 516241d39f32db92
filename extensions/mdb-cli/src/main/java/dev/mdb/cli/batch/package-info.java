/** {@code mdb batch}: many pages in one run. */
@NullMarked
package dev.mdb.cli.batch;

import org.jspecify.annotations.NullMarked;
