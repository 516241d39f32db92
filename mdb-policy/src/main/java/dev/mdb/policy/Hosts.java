package dev.mdb.policy;

import java.net.IDN;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Host names, in the form in which browsers compare them. */
final class Hosts {
    private static final Pattern ADDRESS = Pattern.compile("[\\d.]+|.*:.*");
    // People paste an address or write a wildcard where a host is asked for.
    private static final Pattern TYPED = Pattern.compile(
            "(?i)(?:https?://)?(?:\\*?\\.)?(?:(\\[[0-9a-f:.]+]|[^\\s/:*]+)(?::\\d+)?|([0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*))/?");
    private static final Pattern NAME = Pattern.compile("[a-z0-9_-]++(?:\\.[a-z0-9_-]++)*+|[0-9a-f:.]*:[0-9a-f:.]*");

    private Hosts() {}

    /** Returns the name in lower case and ASCII, with no final dot, and an IPv6 address without its brackets. */
    static String canonical(String host) {
        String bare = host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host;
        try {
            bare = bare.chars().allMatch(c -> c < 0x80) ? bare : IDN.toASCII(bare, IDN.ALLOW_UNASSIGNED);
        } catch (IllegalArgumentException noAsciiForm) {
            // It is compared as it is, and so matches no well-formed name.
        }
        return (bare.endsWith(".") ? bare.substring(0, bare.length() - 1) : bare).toLowerCase(Locale.ROOT);
    }

    /** Returns the host that a person means by this text, if it is one. */
    static Optional<String> typed(String text) {
        Matcher parts = TYPED.matcher(text.replace('\u00a0', ' ').strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(canonical(parts.group(1) != null ? parts.group(1) : parts.group(2)))
                .filter(host -> NAME.matcher(host).matches());
    }

    /** Returns a canonical host and the domains above it, widest first. An IP address has none above it. */
    static List<String> withParents(String host) {
        List<String> names = new ArrayList<>();
        if (!ADDRESS.matcher(host).matches()) {
            for (int dot = host.lastIndexOf('.'); dot > 0; dot = host.lastIndexOf('.', dot - 1)) {
                names.add(host.substring(dot + 1));
            }
        }
        names.add(host);
        return names;
    }
}
