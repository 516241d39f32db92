/**
 * The terminal reader, speech, the assistant and the oracle. What is public here is for the command line and the
 * benchmarks, and is no API.
 *
 * <p>A page goes from markdown to {@code Prose}, which a {@code Layout} cuts into lines. A {@code Session} holds the
 * state, {@code Controls} change it, and a {@code Painter} draws it. Only {@code TerminalScreen} touches a terminal.
 */
@NullMarked
package dev.mdb.reader;

import org.jspecify.annotations.NullMarked;
