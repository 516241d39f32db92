package dev.mdb.policy;

import dev.mdb.spi.AddressGuard;
import dev.mdb.spi.Addresses;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The guard for a server that fetches what strangers ask for: it allows the public internet and nothing else. It judges
 * the address that is connected to, so no spelling of a host gets around it. Immutable.
 *
 * <pre>{@code
 * Mdb.builder().addressGuard(PublicAddresses.only()).build();
 * }</pre>
 */
public final class PublicAddresses implements AddressGuard {
    /** Turns a host name or literal into addresses. Thread-safe. */
    @FunctionalInterface
    public interface Resolver {
        /** Returns the host's addresses. */
        List<InetAddress> resolve(String host) throws UnknownHostException;
    }

    private record Kind(String name, List<Predicate<InetAddress>> networks) {
        static Kind of(String name, String... ranges) {
            return new Kind(name, Arrays.stream(ranges).map(Addresses::range).toList());
        }
    }

    private static final List<Kind> NOT_PUBLIC = List.of(
            Kind.of("a loopback address", "127.0.0.0/8", "::1"),
            Kind.of("an address of this machine", "0.0.0.0/8", "::"),
            Kind.of("a private address", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7", "fec0::/10"),
            // The second is Azure's platform service, which lies outside every reserved range.
            Kind.of("internal to a provider", "100.64.0.0/10", "168.63.129.16"),
            Kind.of("a link-local address", "169.254.0.0/16", "fe80::/10"),
            Kind.of("a multicast address", "224.0.0.0/4", "ff00::/8"),
            Kind.of(
                    "kept for examples",
                    "192.0.2.0/24",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "2001:db8::/32",
                    "3fff::/20"),
            Kind.of(
                    "a reserved address",
                    "192.0.0.0/24",
                    "192.88.99.0/24",
                    "198.18.0.0/15",
                    "240.0.0.0/4",
                    "2001::/23"),
            // All of IPv6 but 2000::/3.
            Kind.of("a reserved address", "::/3", "4000::/2", "8000::/1"));
    private static final Predicate<InetAddress> NAT64 = Addresses.range("64:ff9b::/96");
    private static final Predicate<InetAddress> SIX_TO_FOUR = Addresses.range("2002::/16");
    private static final byte[] MAPPED = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1};

    private final List<Predicate<InetAddress>> allowed;
    private final List<Predicate<InetAddress>> denied;
    private final Set<String> allowedHosts;
    private final Resolver resolver;

    private PublicAddresses(Builder builder) {
        this.allowed = List.copyOf(builder.allowed);
        this.denied = List.copyOf(builder.denied);
        this.allowedHosts = Set.copyOf(builder.allowedHosts);
        this.resolver = builder.resolver;
    }

    /** Returns the guard with no exceptions. */
    public static PublicAddresses only() {
        return builder().build();
    }

    /** Starts a guard with exceptions. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public Optional<String> refusal(String host, InetAddress address, int port) {
        InetAddress reached = destination(address);
        if (covers(denied, address) || covers(denied, reached)) {
            return Optional.of(address.getHostAddress() + " is in a denied range");
        }
        if (covers(allowed, address) || covers(allowed, reached) || allowedHosts.contains(Hosts.canonical(host))) {
            return Optional.empty();
        }
        return NOT_PUBLIC.stream()
                .filter(kind -> covers(kind.networks(), reached))
                .findFirst()
                .map(kind -> address.getHostAddress() + " is " + kind.name());
    }

    @Override
    public List<InetAddress> resolve(String host) throws UnknownHostException {
        return List.copyOf(resolver.resolve(host));
    }

    /** Some IPv6 addresses only wrap an IPv4 one, which is where the connection ends up. */
    private static InetAddress destination(InetAddress address) {
        byte[] bytes = address.getAddress();
        if (SIX_TO_FOUR.test(address)) {
            return ipv4At(bytes, 2);
        }
        boolean wraps = NAT64.test(address) || Arrays.mismatch(bytes, MAPPED) == MAPPED.length;
        return wraps ? ipv4At(bytes, MAPPED.length) : address;
    }

    private static InetAddress ipv4At(byte[] bytes, int start) {
        try {
            return InetAddress.getByAddress(Arrays.copyOfRange(bytes, start, start + 4));
        } catch (UnknownHostException e) {
            throw new AssertionError("four bytes are an address", e);
        }
    }

    private static boolean covers(List<Predicate<InetAddress>> networks, InetAddress address) {
        return networks.stream().anyMatch(network -> network.test(address));
    }

    /** Builds {@link PublicAddresses} values. Not thread-safe. Malformed text is an IllegalArgumentException. */
    public static final class Builder {
        private final List<Predicate<InetAddress>> allowed = new ArrayList<>();
        private final List<Predicate<InetAddress>> denied = new ArrayList<>();
        private final Set<String> allowedHosts = new HashSet<>();
        private Resolver resolver = host -> List.of(InetAddress.getAllByName(host));

        private Builder() {}

        /** Also allows an address, or a range such as {@code 10.1.0.0/16}. */
        public Builder allow(String range) {
            allowed.add(Addresses.range(range));
            return this;
        }

        /** Also allows exactly this host name, on any port and wherever it leads, so name only one that you control. */
        public Builder allowHost(String host) {
            allowedHosts.add(Hosts.typed(host)
                    .filter(Hosts.canonical(host)::equals)
                    .orElseThrow(() -> new IllegalArgumentException("\"" + host + "\" is not a bare host name")));
            return this;
        }

        /** Refuses an address or range whatever else allows it, such as the server's own public address. */
        public Builder deny(String range) {
            denied.add(Addresses.range(range));
            return this;
        }

        /** Resolves names with this in place of the system's resolver. */
        public Builder resolver(Resolver resolver) {
            this.resolver = Objects.requireNonNull(resolver, "resolver");
            return this;
        }

        /** Returns the immutable value. */
        public PublicAddresses build() {
            return new PublicAddresses(this);
        }
    }
}
