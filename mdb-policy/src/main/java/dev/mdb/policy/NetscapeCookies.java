package dev.mdb.policy;

import dev.mdb.spi.Cookie;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Reads {@code cookies.txt}: on each line domain, subdomains, path, secure, expiry, name and value, between tabs. */
final class NetscapeCookies {
    private static final String HTTP_ONLY = "#HttpOnly_";
    private static final int FIELDS = 7;

    private NetscapeCookies() {}

    static List<Cookie> parse(String text, String file) {
        if (text.isBlank()) {
            throw UserFile.bad(file, "the file is empty", "export the cookies again");
        }
        List<Cookie> cookies = new ArrayList<>();
        int number = 0;
        for (String whole : text.lines().toList()) {
            number++;
            String line = unquoted(whole.replace('\u00a0', ' ').strip());
            boolean httpOnly = line.regionMatches(true, 0, HTTP_ONLY, 0, HTTP_ONLY.length());
            if (httpOnly || !(line.isEmpty() || line.startsWith("#"))) {
                cookies.add(cookie(line.substring(httpOnly ? HTTP_ONLY.length() : 0), httpOnly, file + ":" + number));
            }
        }
        return cookies;
    }

    /** A spreadsheet may quote every field. Quotes on a value alone are part of the cookie, and stay. */
    private static String unquoted(String line) {
        if (!line.startsWith("\"")) {
            return line;
        }
        return Arrays.stream(line.split("\t", -1))
                .map(field -> field.replaceFirst("^\"(.*)\"$", "$1").replace("\"\"", "\""))
                .collect(Collectors.joining("\t"))
                .strip();
    }

    private static Cookie cookie(String line, boolean httpOnly, String place) {
        String[] fields = line.split("\t", FIELDS);
        if (fields.length < FIELDS - 1) {
            // Pasting, and many editors, turn tabs into spaces.
            fields = line.split("\\s+", FIELDS);
        }
        // An empty value leaves six fields.
        if (fields.length < FIELDS - 1) {
            throw UserFile.bad(
                    place,
                    "this line is not a cookie",
                    "a cookies.txt has domain, subdomains, path, secure, expiry, name and value, with tabs between");
        }
        String domain = CookieFields.domain(fields[0], CookieFields.flag(fields[1], "the second field", place))
                .orElseThrow(() -> UserFile.bad(place, "the first field is not a domain", "correct it"));
        return Cookie.builder(fields[5].strip(), fields.length == FIELDS ? fields[6].strip() : "", domain)
                .path(CookieFields.path(fields[2].strip()))
                .secure(CookieFields.flag(fields[3], "the fourth field", place))
                .expires(CookieFields.expiry(fields[4], place))
                .httpOnly(httpOnly)
                .build();
    }
}
