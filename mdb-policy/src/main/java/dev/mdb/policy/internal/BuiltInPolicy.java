package dev.mdb.policy.internal;

import dev.mdb.policy.Policy;
import dev.mdb.spi.HostPolicy;
import dev.mdb.spi.HostRules;

/** {@link Policy#builtIn()}, as {@link java.util.ServiceLoader} finds it. Its rules are read on first use. */
public final class BuiltInPolicy implements HostPolicy {
    /** Creates the policy. */
    public BuiltInPolicy() {}

    @Override
    public HostRules rulesFor(String host) {
        return Policy.builtIn().rulesFor(host);
    }

    @Override
    public String rewrite(String url) {
        return Policy.builtIn().rewrite(url);
    }

    @Override
    public int priority() {
        return 0;
    }
}
