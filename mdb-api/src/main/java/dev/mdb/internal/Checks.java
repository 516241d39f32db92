package dev.mdb.internal;

import java.time.Duration;
import java.util.regex.Pattern;

/** Argument checks that several builders share. */
public final class Checks {
    private static final Pattern CREDENTIALS = Pattern.compile("^(\\s*(?:[a-zA-Z][a-zA-Z0-9+.-]*:)?//)[^/\\\\?#]*@");

    private Checks() {}

    public static int positive(int value, String name) {
        if (value <= 0) {
            throw new IllegalArgumentException(name + " must be positive, but is " + value);
        }
        return value;
    }

    public static Duration timeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero() || timeout.compareTo(Duration.ofDays(1)) > 0) {
            throw new IllegalArgumentException("timeout must be positive and at most a day, but is " + timeout);
        }
        return timeout;
    }

    /** Returns the address without its {@code user:password@} part. */
    public static String withoutCredentials(String url) {
        return url.indexOf('@') < 0 ? url : CREDENTIALS.matcher(url).replaceFirst("$1");
    }
}
