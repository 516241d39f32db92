/**
 * The terminal reader's state, keys and drawing. Nothing in or under this package is API.
 *
 * <p>A page goes from markdown to {@code Prose}, which a {@code Layout} cuts into lines. A {@code Session} holds the
 * state, {@code Controls} change it, and a {@code Painter} draws it. Only {@code TerminalScreen} touches a terminal.
 */
@NullMarked
package dev.mdb.reader;

import org.jspecify.annotations.NullMarked;
