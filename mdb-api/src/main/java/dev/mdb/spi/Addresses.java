package dev.mdb.spi;

import dev.mdb.internal.Network;
import java.net.InetAddress;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads addresses for backends, policies and guards. A web address is an absolute {@code http} or {@code https} one, as a
 * browser or {@link dev.mdb.Target#url()} gives it; {@link java.net.URI} refuses many of those. No name is looked up.
 * Thread-safe.
 */
public final class Addresses {
    // A browser reads a backslash as a slash.
    private static final Pattern ORIGIN =
            Pattern.compile("(?i)http(s)?://([^/?#\\\\]*@)?(\\[[^]/]*]|[^:/?#\\\\]*)(?::(\\d{1,5}))?");

    private Addresses() {}

    /** Returns the host in lower case, an IPv6 one in its brackets; or an empty string if it is no web address. */
    public static String host(String url) {
        Matcher origin = ORIGIN.matcher(url);
        return origin.lookingAt() ? origin.group(3).toLowerCase(Locale.ROOT) : "";
    }

    /** Returns the port, stated or implied; or -1 if it is no web address. */
    public static int port(String url) {
        Matcher origin = ORIGIN.matcher(url);
        if (!origin.lookingAt()) {
            return -1;
        }
        return origin.group(4) != null ? Integer.parseInt(origin.group(4)) : origin.group(1) != null ? 443 : 80;
    }

    /** Whether it is a web address with a user name or password. */
    public static boolean hasLogin(String url) {
        Matcher origin = ORIGIN.matcher(url);
        return origin.lookingAt() && origin.group(2) != null;
    }

    /** Whether both are web addresses with the same scheme, host and port. */
    public static boolean sameOrigin(String one, String other) {
        return sameHost(one, other) && port(one) == port(other) && isSecure(one) == isSecure(other);
    }

    /**
     * Whether {@linkplain dev.mdb.CaptureOptions#headers() headers} that were meant for {@code first} may go to
     * {@code next}: the same origin, or its HTTPS form, where servers commonly send a visitor first.
     */
    public static boolean trusts(String first, String next) {
        return sameOrigin(first, next)
                || (sameHost(first, next) && port(first) == 80 && port(next) == 443 && isSecure(next));
    }

    /**
     * Returns the test for a range of IP addresses such as {@code 10.1.0.0/16}, or for a single one.
     *
     * @throws IllegalArgumentException if the text is neither
     */
    public static Predicate<InetAddress> range(String cidr) {
        return Network.of(cidr)::contains;
    }

    private static boolean sameHost(String one, String other) {
        String host = host(one);
        return !host.isEmpty() && host.equals(host(other));
    }

    private static boolean isSecure(String url) {
        return url.regionMatches(true, 0, "https:", 0, "https:".length());
    }
}
