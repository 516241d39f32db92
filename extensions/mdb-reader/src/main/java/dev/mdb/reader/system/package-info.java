/** Runs other programs for the user, and hands them addresses. */
@NullMarked
package dev.mdb.reader.system;

import org.jspecify.annotations.NullMarked;
