package dev.mdb.examples;

import dev.mdb.Mdb;
import dev.mdb.spi.Cookie;
import dev.mdb.spi.CookieProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Signs in to one host with a session token that the program keeps. Arguments: {@code HOST TOKEN_FILE URL} */
public final class CustomCookies implements CookieProvider {
    private final Cookie session;

    private CustomCookies(String host, String token) {
        this.session = Cookie.builder("session", token, host).httpOnly(true).build();
    }

    /** It is asked about each host that is visited, redirects included, and answers for its own alone. */
    @Override
    public List<Cookie> cookiesFor(String host) {
        return host.equals(session.domain()) ? List.of(session) : List.of();
    }

    public static void main(String[] args) throws IOException {
        CookieProvider cookies =
                new CustomCookies(args[0], Files.readString(Path.of(args[1])).strip());
        try (Mdb mdb = Mdb.builder().cookies(cookies).build()) {
            System.out.print(mdb.fetch(args[2]).markdown());
        }
    }
}
