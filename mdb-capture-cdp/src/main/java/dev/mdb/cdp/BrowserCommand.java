package dev.mdb.cdp;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The browser that a {@link CdpLauncher} is asked to start. Immutable. */
public final class BrowserCommand {
    private final Path executable;
    private final List<String> flags;
    private final Map<String, String> environment;

    BrowserCommand(Path executable, List<String> flags, Map<String, String> environment) {
        this.executable = executable;
        this.flags = List.copyOf(flags);
        this.environment = Map.copyOf(environment);
    }

    /** The program. */
    public Path executable() {
        return executable;
    }

    /**
     * Its arguments, but for the one that chooses the debugging pipe or port. Pass them all, since the proxy and the
     * address guard depend on them. Which they are may change between releases.
     */
    public List<String> flags() {
        return flags;
    }

    /** The variables to set, beyond those of this process. */
    public Map<String, String> environment() {
        return environment;
    }
}
