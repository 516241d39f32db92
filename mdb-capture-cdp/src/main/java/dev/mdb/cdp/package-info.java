/**
 * The {@code cdp} backend. {@link dev.mdb.Mdb} finds it by itself; the types here are for programs that drive a
 * browser themselves ({@link dev.mdb.cdp.CdpBrowser}, {@link dev.mdb.cdp.TabCapture}) or reach it through another
 * client ({@link dev.mdb.cdp.CdpLauncher}).
 */
@NullMarked
package dev.mdb.cdp;

import org.jspecify.annotations.NullMarked;
