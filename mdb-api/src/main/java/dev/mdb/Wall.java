package dev.mdb;

import java.util.Locale;

/** What stands between the reader and a page. Later releases may add constants. */
public enum Wall {
    /** A check for robots, or a CAPTCHA. */
    CHALLENGE,
    /** The server refuses this client. */
    ACCESS_DENIED,
    /** The server asks for fewer requests. */
    RATE_LIMIT,
    /** The page is for signed-in users. */
    LOGIN,
    /** The page is for subscribers. */
    PAYWALL,
    /** Any other error status, such as 404 or 500. */
    HTTP_ERROR;

    /** The name in files and on the command line: lower case, with hyphens. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
