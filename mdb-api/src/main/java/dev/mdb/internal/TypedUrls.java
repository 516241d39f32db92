package dev.mdb.internal;

import dev.mdb.MdbException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Completes and checks addresses as people type them. {@link URI} is too strict: browsers accept far more. */
public final class TypedUrls {
    // "localhost:8080" is a host and port, not a scheme.
    private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):(?!\\d+(?:[/?#]|$))");
    private static final Pattern AUTHORITY = Pattern.compile(
            "(?:[^/?#\\\\]*@)?(\\[[0-9a-fA-F:.]+]|[^\\s\\p{Cc}/?#:@\\[\\]<>\\\\^|%\"]+)(?::(\\d{0,5}))?(?=[/?#]|$)");
    private static final Pattern LOCAL = Pattern.compile("(.*\\.)?localhost|.*\\.local|\\d+(\\.\\d+){3}|\\[.*]");
    // What an address bar shows as it is, but URI refuses.
    private static final Pattern LEFT_UNESCAPED = Pattern.compile("[ \"<>\\[\\]^`{|}]|%(?!\\p{XDigit}{2})");
    // With no scheme, "ann:secret@host" reads as the scheme "ann", but it still holds a password.
    private static final Pattern BARE_PASSWORD = Pattern.compile("^([^/:]*:)[^/]*@");

    private TypedUrls() {}

    /** Returns the absolute {@code http} or {@code https} address that the text stands for. */
    public static String web(String typed) {
        String rest = typed.strip();
        String scheme = null;
        Matcher prefix = SCHEME.matcher(rest);
        if (prefix.lookingAt()) {
            scheme = prefix.group(1).toLowerCase(Locale.ROOT);
            if (!scheme.equals("http") && !scheme.equals("https")) {
                throw bad(typed, "mdb does not load " + scheme + ": addresses here", null);
            }
            rest = rest.substring(prefix.end());
        }
        if (rest.startsWith("//")) {
            rest = rest.substring(2);
        }
        Matcher authority = AUTHORITY.matcher(rest);
        if (!authority.lookingAt() || authority.group(1).startsWith(".")) {
            throw bad(typed, "this is not a web address", null);
        }
        String port = authority.group(2);
        if (port != null && !port.isEmpty() && Integer.parseInt(port) > 65_535) {
            throw bad(typed, "the port is above 65535", null);
        }
        if (scheme == null) {
            scheme = LOCAL.matcher(authority.group(1).toLowerCase(Locale.ROOT)).matches() ? "http" : "https";
        }
        return scheme + "://" + rest;
    }

    /** Returns what follows {@code feed:}, or empty for any other text. */
    public static Optional<String> afterFeed(String typed) {
        String text = typed.strip();
        Matcher prefix = SCHEME.matcher(text);
        return prefix.lookingAt() && prefix.group(1).equalsIgnoreCase("feed")
                ? Optional.of(text.substring(prefix.end()))
                : Optional.empty();
    }

    /** Returns the path of a {@code file:} address, or empty for any other text. */
    public static Optional<Path> filePath(String typed) {
        String text = typed.strip();
        if (!text.regionMatches(true, 0, "file:", 0, 5)) {
            return Optional.empty();
        }
        String path = text.substring(5).replaceFirst("[?#].*", "").replaceFirst("^//localhost/", "///");
        String escaped = LEFT_UNESCAPED
                .matcher(path)
                .replaceAll(c -> "%" + Integer.toHexString(c.group().charAt(0)));
        try {
            return Optional.of(Path.of(URI.create(URI.create("file:" + escaped).toASCIIString())));
        } catch (IllegalArgumentException e) {
            throw bad(typed, "this is not the address of a local file", e);
        }
    }

    private static MdbException bad(String typed, String problem, @Nullable Exception cause) {
        String shown = BARE_PASSWORD.matcher(Checks.withoutCredentials(typed)).replaceFirst("$1...@");
        return new MdbException(
                MdbException.Kind.BAD_TARGET,
                typed.isBlank() ? null : shown,
                typed.isBlank() ? "the address is empty" : problem,
                "give one such as https://example.com/page",
                cause);
    }
}
