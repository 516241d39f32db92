package dev.mdb.policy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.policy.Rule.Action;
import dev.mdb.spi.HostPolicy;
import dev.mdb.spi.HostRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A policy made of {@link Rule}s, laid over another policy. Immutable.
 *
 * <p>Selectors to drop add up. Of rules that contradict each other, the one for the narrower host wins, and then the
 * later one. Any of them wins over the policy underneath.
 *
 * <pre>{@code
 * Policy policy = Policy.over(Policy.builtIn())
 *         .add(Rule.drop("example.com", ".promo", "It repeats on every page"))
 *         .read(Path.of("policy.json"))
 *         .build();
 * }</pre>
 */
public final class Policy implements HostPolicy {
    private static final Pattern WEB_ADDRESS =
            Pattern.compile("(?is)(https?://)(?:[^/?#\\\\]*@)?(\\[[^]]*]|[^/?#\\\\:]*)(?::\\d*)?(.*)");

    private final HostPolicy base;
    private final List<Rule> rules;
    private final Map<String, List<Rule>> byHost = new HashMap<>();

    private Policy(Builder builder) {
        this.base = builder.base;
        this.rules = List.copyOf(builder.rules);
        for (Rule rule : rules) {
            byHost.computeIfAbsent(rule.host(), host -> new ArrayList<>()).add(rule);
        }
    }

    /** Returns the rules that mdb comes with: adverts on a few large sites, and the tracker list. */
    public static Policy builtIn() {
        return BuiltIn.POLICY;
    }

    /** Starts a policy with no rules. */
    public static Builder builder() {
        return over(HostPolicy.none());
    }

    /** Starts a policy that does what {@code base} does, until its own rules say more. */
    public static Builder over(HostPolicy base) {
        return new Builder(base);
    }

    /** This policy's own rules in the order given, without those of the policy underneath. */
    public List<Rule> rules() {
        return rules;
    }

    /** Those of {@link #rules()} that apply to a host, the widest first. */
    List<Rule> rules(String host) {
        String name = Hosts.canonical(host);
        List<Rule> found = new ArrayList<>(byHost.getOrDefault(Rule.ALL_HOSTS, List.of()));
        for (String domain : Hosts.withParents(name)) {
            for (Rule rule : byHost.getOrDefault(domain, List.of())) {
                if (rule.action() != Action.REWRITE || domain.equals(name)) {
                    found.add(rule);
                }
            }
        }
        return List.copyOf(found);
    }

    @Override
    public HostRules rulesFor(String host) {
        HostRules underneath = base.rulesFor(host);
        HostRules.Builder result = underneath.toBuilder();
        Set<String> selectors = new LinkedHashSet<>(underneath.dropSelectors());
        for (Rule rule : rules(host)) {
            switch (rule.action()) {
                case DROP -> selectors.add(rule.value());
                case WAIT -> result.waitFor(rule.value());
                case BLOCK, ALLOW -> result.blocked(rule.action() == Action.BLOCK);
                case DESKTOP, MOBILE -> result.mobile(rule.action() == Action.MOBILE);
                case REWRITE -> {}
            }
        }
        return result.dropSelectors(List.copyOf(selectors)).build();
    }

    /** A rewrite is done once, and leaves behind any user name and password, which were meant for the first host. */
    @Override
    public String rewrite(String url) {
        Matcher parts = WEB_ADDRESS.matcher(url);
        if (!parts.matches()) {
            return url;
        }
        return rules(parts.group(2)).stream()
                .filter(rule -> rule.action() == Action.REWRITE)
                .reduce((earlier, later) -> later)
                .map(rule -> rule.value().equals(rule.host())
                        ? url
                        : (rule.value().contains("://") ? "" : parts.group(1)) + rule.value() + parts.group(3))
                .orElseGet(() -> base.rewrite(url));
    }

    @Override
    public String toString() {
        return "Policy[" + rules.size() + " rules]";
    }

    /** Builds {@link Policy} values. Not thread-safe. */
    public static final class Builder {
        private final HostPolicy base;
        private final List<Rule> rules = new ArrayList<>();

        private Builder(HostPolicy base) {
            this.base = Objects.requireNonNull(base, "base");
        }

        /** Adds a rule. */
        public Builder add(Rule rule) {
            rules.add(Objects.requireNonNull(rule, "rule"));
            return this;
        }

        /**
         * Adds the rules of a {@code policy.json}.
         *
         * @throws dev.mdb.MdbException {@code BAD_SETTING}, naming the line and column, if the file cannot be read or
         *     any part of it is malformed
         */
        public Builder read(Path file) {
            return parse(UserFile.text(UserFile.bytes(file)), file.toString());
        }

        /** Does {@link #read} on text that is already in hand. {@code name} stands for the file in messages. */
        public Builder parse(String json, String name) {
            rules.addAll(PolicyJson.parse(json, name));
            return this;
        }

        /** Returns the immutable value. */
        public Policy build() {
            return new Policy(this);
        }
    }

    private static final class BuiltIn {
        static final Policy POLICY = load();

        private static Policy load() {
            try (InputStream in = Objects.requireNonNull(Policy.class.getResourceAsStream("built-in.json"))) {
                return builder()
                        .parse(new String(in.readAllBytes(), UTF_8), "built-in.json")
                        .build();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
