/**
 * JUnit tests for {@link dev.mdb.spi.CaptureBackend}s. Extend {@link dev.mdb.contract.CaptureBackendContract}, or
 * {@link dev.mdb.contract.BrowserBackendContract} for a backend that runs a browser. They talk only to servers that they
 * start on loopback. Later releases may add tests, for what a backend already owes or for a new setting.
 */
@NullMarked
package dev.mdb.contract;

import org.jspecify.annotations.NullMarked;
