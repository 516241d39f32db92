package dev.mdb.web.internal;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.PageAction;
import dev.mdb.Target;
import dev.mdb.spi.Addresses;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** Addresses, read as leniently as a browser reads them. */
public final class Urls {
    // Stored crawls are keyed by addresses without these, so the list cannot grow as the compiler's does.
    private static final Pattern TRACKING = Pattern.compile("(?i)utm_\\w+|fbclid|gclid|msclkid|mc_[ce]id");

    private Urls() {}

    /** Reads an address as {@link Target#url} does, but refuses files. */
    public static HttpUrl of(String typed) {
        Target target = Target.url(typed);
        HttpUrl url = HttpUrl.parse(target.url());
        if (url == null) {
            throw new MdbException(
                    Kind.BAD_TARGET, target.toString(), "this is not a web address", "give an http or https one");
        }
        return url;
    }

    /** Returns the absolute {@code http} or {@code https} address, or empty for any other. */
    public static Optional<HttpUrl> resolve(String base, String reference) {
        HttpUrl parsed = HttpUrl.parse(base);
        return Optional.ofNullable(parsed == null ? HttpUrl.parse(reference) : parsed.resolve(reference));
    }

    /** The address without a user name and password. */
    public static String shown(HttpUrl url) {
        return url.newBuilder().username("").password("").toString();
    }

    /** The address without what does not name a page: credentials, the fragment and tracking parameters. */
    public static HttpUrl page(HttpUrl url) {
        HttpUrl.Builder page = url.newBuilder().username("").password("").fragment(null);
        url.queryParameterNames().stream().filter(TRACKING.asMatchPredicate()).forEach(page::removeAllQueryParameters);
        return page.build();
    }

    public static String origin(HttpUrl url) {
        return url.scheme() + "://" + url.host() + ":" + url.port();
    }

    public static boolean trusts(HttpUrl first, HttpUrl next) {
        return Addresses.trusts(first.toString(), next.toString());
    }

    /** Returns the options for an address that {@code first} led to. Headers and typed text may be secrets, so they stay behind. */
    public static CaptureOptions onward(CaptureOptions options, HttpUrl first, HttpUrl next) {
        if (trusts(first, next)) {
            return options;
        }
        boolean types = options.actions().stream()
                .anyMatch(action -> action.kind() == PageAction.Kind.TYPE || action.kind() == PageAction.Kind.SUBMIT);
        return options.toBuilder()
                .headers(Map.of())
                .actions(types ? List.of() : options.actions())
                .build();
    }

    public static boolean isOn(String host, String domain) {
        return host.equals(domain) || host.endsWith("." + domain);
    }

    /** The last part of the path, decoded; empty if the path ends in a slash. */
    public static String fileName(HttpUrl url) {
        return url.pathSegments().get(url.pathSize() - 1);
    }
}
