package dev.mdb.policy;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a {@link Policy} does on one host, and why. A host covers its subdomains, and {@link #ALL_HOSTS}
 * covers everything. Immutable.
 *
 * <p>Each factory throws {@link IllegalArgumentException} for a malformed host, selector or destination.
 */
public final class Rule {
    /** The host of a rule that holds everywhere. */
    public static final String ALL_HOSTS = "*";

    private static final Pattern DESTINATION =
            Pattern.compile("(?:https?://)?(?:[a-z0-9_-]++(?:\\.[a-z0-9_-]++)*+|\\[[0-9a-f:.]+])(?::\\d{1,5})?/?");

    /** What a rule does. Later releases may add constants. */
    public enum Action {
        /** Leaves out what the selector matches. */
        DROP,
        /** Waits a few seconds for the selector to match. */
        WAIT,
        /** Keeps other hosts' pages from loading anything from the host. */
        BLOCK,
        /** Lifts a block. */
        ALLOW,
        /** Presents as a desktop browser. */
        DESKTOP,
        /** Presents as a phone. */
        MOBILE,
        /** Loads the same path from another host. */
        REWRITE
    }

    private final String host;
    private final Action action;
    private final String value;
    private final String reason;
    private final String origin;

    private Rule(String host, Action action, String value, String reason, String origin) {
        this.host = host;
        this.action = action;
        this.value = value;
        this.reason = Objects.requireNonNull(reason, "reason");
        this.origin = origin;
    }

    /** Leaves out what a CSS selector matches. The front matter counts the matches in {@code policy_killed}. */
    public static Rule drop(String host, String selector, String reason) {
        return of(host, Action.DROP, selector, reason, "");
    }

    /** Waits a few seconds for a CSS selector to match, when the caller gives none. */
    public static Rule waitFor(String host, String selector, String reason) {
        return of(host, Action.WAIT, selector, reason, "");
    }

    /** Keeps other hosts' pages from loading anything from this host. */
    public static Rule block(String host, String reason) {
        return of(host, Action.BLOCK, "", reason, "");
    }

    /** Lifts an earlier or wider block. */
    public static Rule allow(String host, String reason) {
        return of(host, Action.ALLOW, "", reason, "");
    }

    /** Presents as a desktop browser, as is the default. */
    public static Rule desktop(String host, String reason) {
        return of(host, Action.DESKTOP, "", reason, "");
    }

    /** Presents as a phone. */
    public static Rule mobile(String host, String reason) {
        return of(host, Action.MOBILE, "", reason, "");
    }

    /**
     * Loads targets on exactly this host, not on its subdomains, from another.
     *
     * @param destination a host, with a scheme or port if need be; the host itself undoes an earlier rewrite
     */
    public static Rule rewrite(String host, String destination, String reason) {
        return of(host, Action.REWRITE, destination, reason, "");
    }

    static Rule of(String typedHost, Action action, String value, String reason, String origin) {
        String host = checkedHost(typedHost);
        String checked = switch (action) {
            case DROP, WAIT -> Selectors.checked(value);
            case REWRITE -> destination(host, value);
            default -> "";
        };
        return new Rule(host, action, checked, reason, origin);
    }

    static String checkedHost(String typed) {
        return typed.strip().equals(ALL_HOSTS)
                ? ALL_HOSTS
                : Hosts.typed(typed)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "\"" + typed + "\" is not a host name, such as example.com"));
    }

    private static String destination(String host, String typed) {
        if (host.equals(ALL_HOSTS)) {
            throw new IllegalArgumentException("a rewrite is for one host, not for all");
        }
        String destination = typed.strip().toLowerCase(Locale.ROOT);
        if (!DESTINATION.matcher(destination).matches()) {
            throw new IllegalArgumentException(
                    "\"" + typed + "\" is not a host to rewrite to, such as old.example.com");
        }
        return destination.endsWith("/") ? destination.substring(0, destination.length() - 1) : destination;
    }

    /** The host in lower case and ASCII, or {@link #ALL_HOSTS}. */
    public String host() {
        return host;
    }

    /** What the rule does. */
    public Action action() {
        return action;
    }

    /** The selector or the destination; empty for an action that takes none. */
    public String value() {
        return value;
    }

    /** Why the rule exists; empty if its author did not say. */
    public String reason() {
        return reason;
    }

    /** Where it was written, as {@code file:line:column}; empty for a rule made in code. Equality ignores it. */
    public String origin() {
        return origin;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule that
                && host.equals(that.host)
                && action == that.action
                && value.equals(that.value)
                && reason.equals(that.reason);
    }

    @Override
    public int hashCode() {
        return Objects.hash(host, action, value, reason);
    }

    @Override
    public String toString() {
        return host + ": " + action.name().toLowerCase(Locale.ROOT) + (value.isEmpty() ? "" : " " + value)
                + (reason.isEmpty() ? "" : " (" + reason + ")");
    }
}
