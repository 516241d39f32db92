package dev.mdb.store;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file names that mdbrowse gives to pages. They hold only ASCII letters, digits and hyphens. */
final class Slugs {
    private static final int MAX_LENGTH = 60;
    private static final Pattern ADDRESS = Pattern.compile("[^/]*//(?:[^/?#]*@)?([^/?#]*)([^?#]*)");

    private Slugs() {}

    static String ofPage(String url, String title) {
        Matcher parts = ADDRESS.matcher(url);
        return of((parts.lookingAt() && !parts.group(1).isEmpty() ? parts.group(1) : "local") + "-" + title);
    }

    static String ofAddress(String url) {
        Matcher parts = ADDRESS.matcher(url);
        return of(parts.lookingAt() ? parts.group(1) + parts.group(2) : url);
    }

    private static String of(String text) {
        String slug = text.replaceAll("[^a-zA-Z0-9]+", "-").replaceFirst("^-", "");
        slug = slug.substring(0, Math.min(slug.length(), MAX_LENGTH)).replaceFirst("-$", "");
        return slug.isEmpty() ? "page" : slug.toLowerCase(Locale.ROOT);
    }
}
