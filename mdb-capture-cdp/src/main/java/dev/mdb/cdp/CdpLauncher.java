package dev.mdb.cdp;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Starts the browser of a {@link CdpBackend} through another program, such as Playwright. Thread-safe. */
@FunctionalInterface
public interface CdpLauncher {
    /**
     * Starts the executable and connects to its browser session. Closing the transport ends all that was started.
     *
     * @param flags the whole command line, but for the flag that chooses the debugging pipe or port
     * @param environment variables to set, beyond those of this process
     * @throws dev.mdb.MdbException {@code NO_BROWSER} if it does not start
     */
    CdpTransport launch(Path executable, List<String> flags, Map<String, String> environment);
}
