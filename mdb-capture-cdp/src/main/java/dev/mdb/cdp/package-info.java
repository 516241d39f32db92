/**
 * The {@code cdp} backend. {@link dev.mdb.Mdb} finds it by itself; the types here are for programs that drive a
 * browser themselves ({@link dev.mdb.cdp.CdpBrowser}) or capture through another client ({@link
 * dev.mdb.cdp.PageCapture}).
 */
@NullMarked
package dev.mdb.cdp;

import org.jspecify.annotations.NullMarked;
