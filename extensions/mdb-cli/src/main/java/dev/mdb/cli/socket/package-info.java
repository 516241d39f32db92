/** The Unix sockets through which a command reaches a background process: the daemon, or that of {@code mdb run}. */
@NullMarked
package dev.mdb.cli.socket;

import org.jspecify.annotations.NullMarked;
