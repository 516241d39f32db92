/** Failures and deadlines, which all of this module shares. Nothing in or under this package is API. */
@NullMarked
package dev.mdb.scout.internal;

import org.jspecify.annotations.NullMarked;
