package dev.mdb.cdp.internal.load;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.Urls;
import dev.mdb.spi.Addresses;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.CookieProvider;
import dev.mdb.spi.HostRules;
import java.util.Optional;
import java.util.regex.Pattern;

/** One capture's request, with what the settings make of it. {@code url} is the address to load. */
public record Visit(
        Target target, CaptureOptions options, BackendSettings settings, String url, Optional<SuppliedPage> supplied) {
    // It has a dot, and ends as no IP address does.
    private static final Pattern BARE_NAME = Pattern.compile("(?!www\\.)[^\\[]+\\.[a-z][^.]*\\.?");

    public static Visit of(CaptureRequest request, BackendSettings settings) {
        Target target = request.target();
        if (settings.addressGuard().isPresent() && Urls.isFile(target.url())) {
            throw Failures.blocked("files");
        }
        Optional<SuppliedPage> supplied = SuppliedPage.of(target);
        String url = supplied.isPresent() ? target.url() : settings.policy().rewrite(target.url());
        if (supplied.isEmpty() && Addresses.host(url).isEmpty()) {
            throw Failures.of(
                    Kind.BAD_SETTING, "the policy rewrites this to no http or https address", "correct the rule");
        }
        return new Visit(target, request.options(), settings, url, supplied);
    }

    /** The same visit at {@code www.} and its host, if that is a name which may have such a twin. */
    public Optional<Visit> atWww() {
        String host = Addresses.host(url);
        // A password in the address is for that host alone.
        if (supplied.isPresent()
                || Addresses.hasLogin(url)
                || !BARE_NAME.matcher(host).matches()) {
            return Optional.empty();
        }
        return Optional.of(new Visit(target, options, settings, url.replaceFirst("://", "://www."), supplied));
    }

    public static boolean sharesContext(BackendSettings settings) {
        return settings.sharedContext() || settings.profileDir().isPresent() || settings.attach();
    }

    public static CaptureMode mode(BackendSettings settings) {
        return settings.cookies().isPresent() || settings.profileDir().isPresent() || settings.attach()
                ? CaptureMode.AUTHENTICATED
                : CaptureMode.PRIVATE;
    }

    public CaptureMode mode() {
        if (options.hasCredentials() || Addresses.hasLogin(url)) {
            return CaptureMode.AUTHENTICATED;
        }
        return options.privateMode() ? CaptureMode.PRIVATE : mode(settings);
    }

    /** Whether the capture has a browser context of its own. */
    public boolean isolated() {
        return options.privateMode() || !sharesContext(settings);
    }

    public Optional<CookieProvider> cookies() {
        return options.privateMode() ? Optional.empty() : settings.cookies();
    }

    HostRules rulesAt(String address) {
        return settings.policy().rulesFor(Addresses.host(address));
    }
}
