/** The background process that keeps a browser warm, and its client. */
@NullMarked
package dev.mdb.cli.daemon;

import org.jspecify.annotations.NullMarked;
