/** Pages that are kept: the searchable {@link dev.mdb.store.Archive}, and {@link dev.mdb.store.Watches} on change. */
@NullMarked
package dev.mdb.store;

import org.jspecify.annotations.NullMarked;
