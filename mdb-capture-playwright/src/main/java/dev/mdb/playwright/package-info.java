/**
 * The {@code playwright} backend, which {@link dev.mdb.Mdb} finds by itself, and {@link
 * dev.mdb.playwright.PlaywrightCapture} for a page that a program is already driving.
 */
@NullMarked
package dev.mdb.playwright;

import org.jspecify.annotations.NullMarked;
