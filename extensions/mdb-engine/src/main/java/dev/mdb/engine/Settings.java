package dev.mdb.engine;

import dev.mdb.MdbException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads settings as people type them, and words what is wrong with one. */
final class Settings {
    private Settings() {}

    /** Returns the backend that a name asks for; empty is the default one. */
    static Optional<String> backend(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        return switch (name) {
            case "", "native", "auto" -> Optional.empty();
            case "opencli", "twitter-cli" ->
                throw bad(null, "mdb cannot use " + name + " as a backend", "leave it out, or name a plugin's");
            default -> Optional.of(name);
        };
    }

    /** No message repeats the text, or keeps the parser's, since it may hold a password. */
    static URI proxy(String typed) {
        String text = typed.strip();
        try {
            URI given = new URI(text.contains("://") ? text : "http://" + text);
            // Chromium always leaves names to a SOCKS proxy, which is what curl's socks5h asks for.
            String scheme = given.getScheme().toLowerCase(Locale.ROOT).replace("socks5h", "socks5");
            int usualPort = switch (scheme) {
                case "http" -> 80;
                case "https" -> 443;
                case "socks5" -> 1080;
                default -> throw badProxy();
            };
            if (given.getHost() == null || given.getPort() > 65_535) {
                throw badProxy();
            }
            String user = given.getRawUserInfo() == null ? "" : given.getRawUserInfo() + "@";
            return new URI(scheme + "://" + user + given.getHost() + ":"
                    + (given.getPort() < 0 ? usualPort : given.getPort()));
        } catch (URISyntaxException e) {
            throw badProxy();
        }
    }

    private static MdbException badProxy() {
        return bad(
                null,
                "the proxy's address is malformed",
                "give http://, https:// or socks5://HOST:PORT, with any password percent-encoded");
    }

    static MdbException bad(@Nullable String place, String problem, String remedy) {
        return bad(place, problem, remedy, null);
    }

    static MdbException bad(@Nullable String place, String problem, String remedy, @Nullable Throwable cause) {
        return new MdbException(MdbException.Kind.BAD_SETTING, place, problem, remedy, cause);
    }
}
