/** The background process of {@code mdb run}, its client, and the helpers that scripts call. */
@NullMarked
package dev.mdb.cli.run;

import org.jspecify.annotations.NullMarked;
