package dev.mdb.mcp.excerpt;

import dev.mdb.policy.PublicAddresses;
import dev.mdb.spi.Addresses;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;

/** Tells by its address alone whether a public archive could have a page. No name is looked up. */
final class PublicPages {
    private static final Pattern LITERAL = Pattern.compile("\\[.*:.*]|((25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.|$)){4}");
    private static final Pattern PRIVATE_NAME = Pattern.compile(
            "[^.]*|[\\d.]*|.*\\.(localhost|local|localdomain|internal|intranet|lan|home|corp|test|arpa)");

    private PublicPages() {}

    static boolean includes(String url) {
        String host = Addresses.host(url).replaceFirst("\\.+$", "");
        if (!LITERAL.matcher(host).matches()) {
            return !PRIVATE_NAME.matcher(host).matches();
        }
        try {
            return PublicAddresses.only()
                    .refusal(host, InetAddress.getByName(host), 0)
                    .isEmpty();
        } catch (UnknownHostException malformed) {
            return false;
        }
    }
}
