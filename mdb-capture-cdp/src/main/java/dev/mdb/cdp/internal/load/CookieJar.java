package dev.mdb.cdp.internal.load;

import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.spi.Addresses;
import dev.mdb.spi.Cookie;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Puts a provider's cookies into one browser context. Thread-safe. */
public final class CookieJar {
    // Each goes in once, so that it does not overwrite the newer value that a server has since set.
    private final Set<Cookie> given = new HashSet<>();
    private volatile boolean hasLogin;

    public synchronized CookieJar copy() {
        CookieJar copy = new CookieJar();
        copy.given.addAll(given);
        copy.hasLogin = hasLogin;
        return copy;
    }

    /** Notes that a password was typed in this context, whose pages may be someone's own from now on. */
    void noteLogin() {
        hasLogin = true;
    }

    boolean hasLogin() {
        return hasLogin;
    }

    /** Completes, on the tab's thread, when those of the cookies that belong to the address's host are in its context. */
    CompletableFuture<?> add(TabDriver tab, String url, List<Cookie> cookies) {
        String host = Addresses.host(url);
        List<Cookie> own =
                cookies.stream().filter(cookie -> covers(cookie, host)).toList();
        if (own.isEmpty()) {
            return CompletableFuture.completedFuture(own);
        }
        send(tab, own);
        // The store works in order: when it has answered this, the cookies are in it.
        return tab.send("Network.getCookies", Map.of("urls", List.of(url)));
    }

    // One by one, so that a cookie which the browser rejects does not take the others with it.
    private synchronized void send(TabDriver tab, List<Cookie> cookies) {
        for (Cookie cookie : cookies) {
            if (given.add(cookie)) {
                Map<String, Object> params = new HashMap<>(Map.of(
                        "name", cookie.name(),
                        "value", cookie.value(),
                        "domain", cookie.domain(),
                        "path", cookie.path(),
                        "secure", cookie.secure(),
                        "httpOnly", cookie.httpOnly()));
                cookie.expires().ifPresent(time -> params.put("expires", time.getEpochSecond()));
                // The browser rejects a cookie that is for every site without being secure. With no rule, it is lax.
                cookie.sameSite()
                        .filter(rule -> rule != Cookie.SameSite.NONE || cookie.secure())
                        .ifPresent(rule -> params.put("sameSite", nameOf(rule)));
                tab.tell("Network.setCookie", params);
            }
        }
    }

    private static String nameOf(Cookie.SameSite rule) {
        return switch (rule) {
            case STRICT -> "Strict";
            case LAX -> "Lax";
            case NONE -> "None";
        };
    }

    private static boolean covers(Cookie cookie, String host) {
        String domain = cookie.domain().toLowerCase(Locale.ROOT);
        return domain.startsWith(".") ? ("." + host).endsWith(domain) : host.equals(domain);
    }
}
