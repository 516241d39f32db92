package dev.mdb.engine;

import dev.mdb.MdbException;
import dev.mdb.policy.Policy;
import dev.mdb.spi.HostPolicy;
import dev.mdb.spi.HostRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The user's {@code policy.json} over the built-in or a plugin's rules. It follows the file. Thread-safe. */
final class UserPolicy implements HostPolicy {
    private static final String ABSENT = "absent";

    private final Environment environment;
    private final Supplier<HostPolicy> base;
    private volatile Policy current = Policy.builder().build();
    private String version = "";

    UserPolicy(Environment environment, Supplier<HostPolicy> base) {
        this.environment = environment;
        this.base = base;
    }

    /** Reads the file if it has changed. It is called before each capture, so a fault never surfaces inside one. */
    synchronized Policy refresh() {
        if (environment.variable("MDBROWSE_NO_POLICY").isPresent()) {
            return current;
        }
        Path file = environment.policyFile();
        String now = version(file);
        if (!now.equals(version)) {
            Policy.Builder policy = Policy.over(base.get());
            if (!now.equals(ABSENT) || environment.variable("MDBROWSE_POLICY").isPresent()) {
                policy.read(file);
            }
            current = policy.build();
            version = now;
        }
        return current;
    }

    /** Only the browser knows which pseudo-classes exist. When it refuses a selector, this says where that stands. */
    MdbException located(MdbException failure) {
        if (failure.kind() != MdbException.Kind.BAD_SETTING) {
            return failure;
        }
        return current.rules().stream()
                .filter(rule -> !rule.value().isEmpty() && failure.problem().contains("\"" + rule.value() + "\""))
                .findFirst()
                .map(rule -> Settings.bad(rule.origin(), failure.problem(), failure.remedy(), failure))
                .orElse(failure);
    }

    @Override
    public HostRules rulesFor(String host) {
        return current.rulesFor(host);
    }

    @Override
    public String rewrite(String url) {
        return current.rewrite(url);
    }

    private static String version(Path file) {
        try {
            return Files.getLastModifiedTime(file) + "/" + Files.size(file);
        } catch (IOException e) {
            return ABSENT;
        }
    }
}
