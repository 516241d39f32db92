/** Checks of an installation: {@code mdb doctor} and {@code mdb --selftest}. */
@NullMarked
package dev.mdb.cli.doctor;

import org.jspecify.annotations.NullMarked;
