package dev.mdb.mcp.excerpt;

import dev.mdb.policy.PublicAddresses;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells by its address alone whether a public archive could have a page. No name is looked up. */
final class PublicPages {
    private static final Pattern HOST = Pattern.compile("https?://(?:[^/?#]*@)?(\\[[\\da-f:.]+]|[^:/?#\\[]+)");
    private static final Pattern LITERAL = Pattern.compile("\\[.*:.*]|((25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.|$)){4}");
    private static final Pattern PRIVATE_NAME = Pattern.compile(
            "[^.]*|[\\d.]*|.*\\.(localhost|local|localdomain|internal|intranet|lan|home|corp|test|arpa)");

    private PublicPages() {}

    static boolean includes(String url) {
        Matcher found = HOST.matcher(url.toLowerCase(Locale.ROOT));
        if (!found.lookingAt()) {
            return false;
        }
        String host = found.group(1).replaceFirst("\\.+$", "");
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
