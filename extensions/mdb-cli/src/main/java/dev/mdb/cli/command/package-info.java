/** What every command is built on: its base class, its caller, and its failures. */
@NullMarked
package dev.mdb.cli.command;

import org.jspecify.annotations.NullMarked;
