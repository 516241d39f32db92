package dev.mdb.cdp;

/** Starts the browser of a {@link CdpBackend} through another program, such as Playwright. Thread-safe. */
@FunctionalInterface
public interface CdpLauncher {
    /**
     * Starts a browser on this machine and connects to its browser session. Closing the transport ends all that was
     * started.
     *
     * @throws dev.mdb.MdbException {@code NO_BROWSER} if it does not start
     */
    CdpTransport launch(BrowserCommand command);
}
