/** Browser sessions that stay open. Start at {@link dev.mdb.scout.Session}. */
@NullMarked
package dev.mdb.scout;

import org.jspecify.annotations.NullMarked;
