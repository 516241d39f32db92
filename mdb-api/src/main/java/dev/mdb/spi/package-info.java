/** What plugins implement: backends, compilers, host policy, cookies and address guards. */
@NullMarked
package dev.mdb.spi;

import org.jspecify.annotations.NullMarked;
