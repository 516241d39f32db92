package dev.mdb.reader.system;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes apart the absolute addresses in a compiled page. */
public final class Addresses {
    private static final Pattern ORIGIN = Pattern.compile("(?i)(?:feed:)?(https?://)(?:[^/?#]*@)?([^/?#]*)");

    private Addresses() {}

    public static boolean isWeb(String address) {
        return ORIGIN.matcher(address).lookingAt();
    }

    /** The scheme, host and port; empty if it is no web address. */
    public static String origin(String address) {
        Matcher parts = ORIGIN.matcher(address);
        return parts.lookingAt() ? (parts.group(1) + parts.group(2)).toLowerCase(Locale.ROOT) : "";
    }

    public static String host(String address) {
        return origin(address).replaceFirst(".*//", "");
    }

    public static String fragment(String address) {
        int hash = address.indexOf('#');
        return hash < 0 ? "" : address.substring(hash + 1);
    }

    public static String withoutFragment(String address) {
        int hash = address.indexOf('#');
        return hash < 0 ? address : address.substring(0, hash);
    }

    public static String withoutFeed(String address) {
        return address.startsWith("feed:") ? address.substring("feed:".length()) : address;
    }
}
