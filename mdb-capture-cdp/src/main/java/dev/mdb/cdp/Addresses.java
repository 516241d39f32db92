package dev.mdb.cdp;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parts of addresses that the browser has already normalised. */
final class Addresses {
    private static final Pattern HOST = Pattern.compile("https?://(?:[^/?#]*@)?(\\[[^]]*]|[^:/?#]*)");
    private static final Pattern QUERY_OR_FRAGMENT = Pattern.compile("[?#].*");

    private Addresses() {}

    /** Returns an empty string for an address with no host. */
    static String host(String url) {
        Matcher matcher = HOST.matcher(url);
        return matcher.lookingAt() ? matcher.group(1) : "";
    }

    static String withoutQuery(String url) {
        return QUERY_OR_FRAGMENT.matcher(url).replaceFirst("");
    }
}
