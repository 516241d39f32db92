/**
 * {@code mdb run}, and its background process. Scripts rely on the methods of {@link Helpers}, so those
 * may only grow; the rest is no API.
 */
@NullMarked
package dev.mdb.cli.run;

import org.jspecify.annotations.NullMarked;
