package dev.mdb.spi;

/** Says how each host's pages are treated. Thread-safe. */
@FunctionalInterface
public interface HostPolicy {
    /** Returns the rules for a host name in lower case, which is empty for a page that has no host. */
    HostRules rulesFor(String host);

    /** Returns the {@code http} or {@code https} address to load in place of a target's. By default it is the same. */
    default String rewrite(String url) {
        return url;
    }

    /** Of several policies on the class path, the highest wins. The built-in one has 0, and a plugin 100. */
    default int priority() {
        return 100;
    }

    /** Returns the policy with no rules. */
    static HostPolicy none() {
        return host -> HostRules.defaults();
    }
}
