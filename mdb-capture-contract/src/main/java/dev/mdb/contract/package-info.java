/**
 * JUnit tests for {@link dev.mdb.spi.CaptureBackend}s. Extend {@link dev.mdb.contract.CaptureBackendContract}, or
 * {@link dev.mdb.contract.BrowserBackendContract} for a backend that runs a browser. They talk only to servers that they
 * start on loopback.
 */
@NullMarked
package dev.mdb.contract;

import org.jspecify.annotations.NullMarked;
