/** Saves files under the names that pages suggest. */
@NullMarked
package dev.mdb.scout.internal.files;

import org.jspecify.annotations.NullMarked;
