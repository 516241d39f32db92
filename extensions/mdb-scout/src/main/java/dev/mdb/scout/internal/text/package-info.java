/** Shortens, parses, matches and masks the text that pages and users give. */
@NullMarked
package dev.mdb.scout.internal.text;

import org.jspecify.annotations.NullMarked;
