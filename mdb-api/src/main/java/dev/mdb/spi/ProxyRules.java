package dev.mdb.spi;

import dev.mdb.internal.Network;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A network's proxies, as {@code http_proxy}, {@code https_proxy} and {@code no_proxy} describe them. Loopback and
 * link-local addresses are always reached directly, as in a browser. Immutable.
 */
public final class ProxyRules {
    private static final List<String> ALWAYS_DIRECT =
            List.of("localhost", "127.0.0.0/8", "::1/128", "169.254.0.0/16", "fe80::/10");
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";
    private static final Pattern IP =
            Pattern.compile(OCTET + "(?:\\." + OCTET + "){3}|[\\da-f]*:[\\da-f]*:[\\da-f:.]*");
    private static final Pattern RANGE = Pattern.compile("(" + IP + ")/(\\d{1,3})");
    private static final Pattern HOST = Pattern.compile("(\\*|[\\w.-]+|\\[[\\da-f:.]+])(?::(\\d{1,5}))?");

    private final @Nullable URI http;
    private final @Nullable URI https;
    private final List<String> direct;

    private ProxyRules(@Nullable URI http, @Nullable URI https, List<String> direct) {
        this.http = http;
        this.https = https;
        this.direct = direct;
    }

    /**
     * Returns the rules. Each proxy is written as for {@link BackendSettings#proxy()}.
     *
     * @param http the proxy for {@code http} addresses, or null to reach them directly
     * @param https the same for {@code https} addresses
     * @param noProxy what is reached directly, separated by commas or spaces: a domain, which includes its subdomains,
     *     or an IP address, either with an optional port; a range such as {@code 10.0.0.0/8}; or {@code *} for all.
     *     Anything else is passed over.
     */
    public static ProxyRules of(@Nullable URI http, @Nullable URI https, String noProxy) {
        List<String> direct = Arrays.stream(noProxy.toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
                .map(entry -> entry.contains(":") && IP.matcher(entry).matches() ? "[" + entry + "]" : entry)
                .filter(entry ->
                        RANGE.matcher(entry).matches() || HOST.matcher(entry).matches())
                .toList();
        return new ProxyRules(http, https, direct);
    }

    /** The proxy for {@code http} addresses. */
    public Optional<URI> http() {
        return Optional.ofNullable(http);
    }

    /** The proxy for {@code https} addresses. */
    public Optional<URI> https() {
        return Optional.ofNullable(https);
    }

    /** What is reached directly: in lower case, with no leading dot, and with single IPv6 addresses in brackets. */
    public List<String> direct() {
        return direct;
    }

    /** Returns the proxy for a request, or empty if it goes directly. No name is looked up. */
    public Optional<URI> proxyFor(String scheme, String host, int port) {
        String name = host.toLowerCase(Locale.ROOT).replaceAll("[\\[\\]]|\\.$", "");
        if (Stream.concat(ALWAYS_DIRECT.stream(), direct.stream()).anyMatch(entry -> covers(entry, name, port))) {
            return Optional.empty();
        }
        return scheme.equalsIgnoreCase("https") ? https() : http();
    }

    private static boolean covers(String entry, String host, int port) {
        Matcher range = RANGE.matcher(entry);
        if (range.matches()) {
            return inRange(host, range.group(1), Integer.parseInt(range.group(2)));
        }
        Matcher named = HOST.matcher(entry);
        if (!named.matches() || (named.group(2) != null && Integer.parseInt(named.group(2)) != port)) {
            return false;
        }
        String name = named.group(1).replaceAll("[\\[\\]]", "");
        return IP.matcher(name).matches()
                ? inRange(host, name, Integer.MAX_VALUE)
                : name.equals("*") || ("." + host).endsWith("." + name);
    }

    private static boolean inRange(String host, String network, int bits) {
        return literal(network)
                .flatMap(start -> literal(host).filter(Network.of(start, bits)::contains))
                .isPresent();
    }

    /** The IP address, or empty for a name. */
    private static Optional<InetAddress> literal(String host) {
        try {
            return IP.matcher(host).matches()
                    ? Optional.of(InetAddress.getByName(host.contains(":") ? "[" + host + "]" : host))
                    : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProxyRules that
                && Objects.equals(http, that.http)
                && Objects.equals(https, that.https)
                && direct.equals(that.direct);
    }

    @Override
    public int hashCode() {
        return Objects.hash(http, https, direct);
    }
}
