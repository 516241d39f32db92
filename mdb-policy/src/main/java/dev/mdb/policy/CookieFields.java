package dev.mdb.policy;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The parts of a cookie that every format spells alike. No message shows a field, since it may be a secret. */
final class CookieFields {
    private static final double YEAR_9999 = 253_402_214_400d;
    private static final double SECONDS_FROM_1601_TO_1970 = 11_644_473_600d;

    private CookieFields() {}

    /** Returns the domain as {@code Cookie} takes it: with a leading dot if its subdomains share the cookie. */
    static Optional<String> domain(String written, boolean subdomains) {
        return Hosts.typed(written).map(host -> subdomains || written.strip().startsWith(".") ? "." + host : host);
    }

    static String path(String written) {
        return written.startsWith("/") ? written : "/";
    }

    static boolean flag(String written, String field, String place) {
        return switch (written.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw UserFile.bad(place, field + " is neither TRUE nor FALSE", "correct it");
        };
    }

    /** Returns the time that a number or an ISO date stands for, or null for a session cookie. */
    static @Nullable Instant expiry(String written, String place) {
        String text = written.strip();
        if (text.isEmpty() || text.equalsIgnoreCase("session")) {
            return null;
        }
        if (text.matches("[-+]?\\d+(\\.\\d*)?([eE][-+]?\\d+)?")) {
            return expiry(Double.parseDouble(text));
        }
        try {
            return OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException notADate) {
            throw UserFile.bad(place, "the expiry is not a time", "give seconds since 1970, or 0 for a session cookie");
        }
    }

    /**
     * Tools write seconds or milliseconds since 1970, or Chromium's microseconds since 1601. For any date that a cookie
     * can have, the three are orders of magnitude apart.
     */
    static @Nullable Instant expiry(double number) {
        if (number <= 0) {
            return null;
        }
        double seconds =
                number < 1e12 ? number : number < 1e16 ? number / 1e3 : number / 1e6 - SECONDS_FROM_1601_TO_1970;
        return Instant.ofEpochSecond((long) Math.min(seconds, YEAR_9999));
    }
}
