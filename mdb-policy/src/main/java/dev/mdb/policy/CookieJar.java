package dev.mdb.policy;

import dev.mdb.spi.Cookie;
import dev.mdb.spi.CookieProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The cookies of one file, by domain. It follows the file, so a server sees a sign-in that came after its start. */
final class CookieJar implements CookieProvider {
    private record Slot(String name, String path) {}

    private final Path file;
    private final Function<Path, List<Cookie>> reader;
    private final Clock clock;
    private Map<String, Map<Slot, Cookie>> byDomain;
    private String version;

    CookieJar(Path file, Function<Path, List<Cookie>> reader, Clock clock) {
        this.file = file;
        this.reader = reader;
        this.clock = clock;
        this.version = version(file);
        this.byDomain = index(reader.apply(file));
    }

    @Override
    public List<Cookie> cookiesFor(String host) {
        String name = Hosts.canonical(host);
        List<String> domains = new ArrayList<>();
        for (String parent : Hosts.withParents(name)) {
            // No site may set a cookie for all of ".com".
            if (parent.contains(".") || parent.equals(name)) {
                domains.add("." + parent);
            }
        }
        domains.add(name);
        Map<String, Map<Slot, Cookie>> current = current();
        Instant now = clock.instant();
        return domains.stream()
                .flatMap(domain -> current.getOrDefault(domain, Map.of()).values().stream())
                .filter(cookie -> cookie.expires().map(now::isBefore).orElse(true))
                .toList();
    }

    private synchronized Map<String, Map<Slot, Cookie>> current() {
        String now = version(file);
        // A file that is gone was a pipe, or is being replaced; what was read from it still holds.
        if (!now.isEmpty() && !now.equals(version)) {
            byDomain = index(reader.apply(file));
            version = now;
        }
        return byDomain;
    }

    /** As in a browser, a later cookie replaces an earlier one of the same name, domain and path. */
    private static Map<String, Map<Slot, Cookie>> index(List<Cookie> cookies) {
        Map<String, Map<Slot, Cookie>> index = new HashMap<>();
        for (Cookie cookie : cookies) {
            index.computeIfAbsent(cookie.domain(), domain -> new LinkedHashMap<>())
                    .put(new Slot(cookie.name(), cookie.path()), cookie);
        }
        return index;
    }

    private static String version(Path file) {
        String main = stamp(file);
        return main.isEmpty() ? "" : main + " " + stamp(FirefoxCookies.logOf(file));
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return facts.isRegularFile() ? facts.lastModifiedTime() + "/" + facts.size() : "";
        } catch (IOException absent) {
            return "";
        }
    }

    @Override
    public String toString() {
        return "CookieFiles[" + file + "]";
    }
}
