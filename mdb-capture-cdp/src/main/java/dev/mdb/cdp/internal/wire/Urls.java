package dev.mdb.cdp.internal.wire;

import java.util.regex.Pattern;

/** What capture asks of addresses that need not be web addresses. */
public final class Urls {
    private static final Pattern QUERY_OR_FRAGMENT = Pattern.compile("[?#].*");

    private Urls() {}

    public static boolean isFile(String url) {
        return url.startsWith("file:");
    }

    public static String withoutQuery(String url) {
        return QUERY_OR_FRAGMENT.matcher(url).replaceFirst("");
    }
}
