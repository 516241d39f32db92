/** The record of a rendered page, which backends write and compilers read. */
@NullMarked
package dev.mdb.bundle;

import org.jspecify.annotations.NullMarked;
