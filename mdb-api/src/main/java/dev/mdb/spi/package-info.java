/**
 * What plugins implement: backends, compilers, host policy, cookies and address guards. Later releases may add default
 * methods to these interfaces, and settings to the values that they are given.
 */
@NullMarked
package dev.mdb.spi;

import org.jspecify.annotations.NullMarked;
