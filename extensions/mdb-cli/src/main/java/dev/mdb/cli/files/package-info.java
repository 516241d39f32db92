/** Names and writes the files of a command's results. */
@NullMarked
package dev.mdb.cli.files;

import org.jspecify.annotations.NullMarked;
