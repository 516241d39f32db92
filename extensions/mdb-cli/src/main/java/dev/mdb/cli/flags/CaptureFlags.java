package dev.mdb.cli.flags;

import dev.mdb.CaptureOptions;
import dev.mdb.ColorScheme;
import dev.mdb.Viewport;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.cli.command.Context;
import dev.mdb.engine.EngineSettings;
import dev.mdb.spi.BackendSettings;
import java.nio.file.Files;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags of every command that loads pages. */
@SuppressWarnings("NullAway.Init") // picocli sets the spec.
public final class CaptureFlags {
    @Option(names = "--base-url", paramLabel = "URL", description = "Load a saved file as if it came from URL.")
    @Nullable
    public String baseUrl;

    @Option(names = "--wait", paramLabel = "SELECTOR", description = "Wait until this CSS selector matches.")
    @Nullable
    String waitFor;

    @Option(names = "--select", paramLabel = "SELECTOR", description = "Take these elements as the main content.")
    List<String> select = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "SELECTOR", description = "Leave these elements out.")
    List<String> exclude = new ArrayList<>();

    @Option(names = "--attribute", paramLabel = "NAME", description = "Keep this attribute in the bundle too.")
    List<String> attributes = new ArrayList<>();

    @Option(names = "--scroll", description = "Scroll to the end first, for pages that grow.")
    boolean scroll;

    @Option(names = "--no-js", description = "Do not run the page's scripts.")
    boolean noJs;

    @Option(names = "--offline", description = "Request nothing but the target itself.")
    boolean offline;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time that a page may take (default: 30).")
    Duration timeout = CaptureOptions.defaults().timeout();

    @Option(
            names = {"--private", "--anonymous"},
            description = "Send no cookies, and send DNT and Sec-GPC.")
    public boolean privateMode;

    @Option(
            names = {"-H", "--header"},
            paramLabel = "'NAME: VALUE'",
            description = "Send this to the target's own origin.")
    List<String> headers = new ArrayList<>();

    @Option(names = "--viewport", paramLabel = "WxH", description = "The size of the window (default: 1280x900).")
    @Nullable
    String viewport;

    @Option(names = "--locale", paramLabel = "TAG", description = "The language to ask for, such as de-DE.")
    @Nullable
    String locale;

    @Option(names = "--time-zone", paramLabel = "ZONE", description = "The time zone, such as Europe/Berlin.")
    @Nullable
    String timeZone;

    @Option(names = "--user-agent", paramLabel = "NAME", description = "The name that the browser gives.")
    @Nullable
    String userAgent;

    @Option(names = "--color-scheme", paramLabel = "light|dark", description = "The colours to prefer.")
    @Nullable
    ColorScheme colorScheme;

    @Mixin
    ActionFlags actionFlags = new ActionFlags();

    @Mixin
    public BrowserFlags browserFlags = new BrowserFlags();

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    public CaptureOptions options() {
        CaptureOptions.Builder options = CaptureOptions.builder()
                .waitFor(waitFor)
                .select(select)
                .exclude(exclude)
                .attributes(attributes)
                .scroll(scroll)
                .javaScript(!noJs)
                .offline(offline)
                .timeout(timeout)
                .dataImages(isSet(OutputFlags.DATA_IMAGES))
                .colorScheme(colorScheme)
                .privateMode(privateMode);
        checked("--header", () -> options.headers(headers()));
        checked("the actions", () -> options.actions(actionFlags.actions));
        checked("--viewport", () -> options.viewport(viewport == null ? null : viewport(viewport)));
        checked(
                "--locale",
                () -> options.locale(locale == null ? null : Locale.forLanguageTag(locale.replace('_', '-'))));
        checked("--time-zone", () -> options.timeZone(timeZone == null ? null : zone(timeZone)));
        checked("--user-agent", () -> options.userAgent(userAgent));
        return options.build();
    }

    private void checked(String flag, Runnable setting) {
        try {
            setting.run();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), flag + ": " + e.getMessage(), e);
        }
    }

    private static Viewport viewport(String size) {
        if (!size.matches("\\d{1,6}x\\d{1,6}")) {
            throw new IllegalArgumentException("a viewport is a width and a height, such as 390x844");
        }
        int x = size.indexOf('x');
        return Viewport.of(Integer.parseInt(size.substring(0, x)), Integer.parseInt(size.substring(x + 1)));
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("'" + name + "' is no time zone; name one such as Europe/Berlin", e);
        }
    }

    public EngineSettings.Builder settings(Context context) {
        if (privateMode && browserFlags.cookies != null) {
            throw new ParameterException(command.commandLine(), "--private sends no cookies, so drop it or --cookies");
        }
        EngineSettings.Builder settings = browserFlags.settings(context);
        boolean named = browserFlags.backend != null
                || context.environment().variable("MDBROWSE_BACKEND").isPresent();
        return isSet(OutputFlags.FRAGMENT) && !named ? settings.backend("html") : settings;
    }

    /** Whether the command has this output flag, and it is on. */
    public boolean isSet(String flag) {
        return command.commandLine().getParseResult().matchedOptionValue(flag, false);
    }

    /** Whether these flags ask for a browser that the daemon can lend: installed, unseen, and with no state to keep. */
    public boolean suitDaemon(Context context) {
        EngineSettings settings = settings(context).build();
        return !settings.headed()
                && !settings.fallbackHeaded()
                && !settings.attach()
                && settings.profileDir().isEmpty()
                && settings.backend().isEmpty()
                && Files.isExecutable(CdpBrowser.executable(BackendSettings.builder()
                        .browser(settings.browser().orElse(null))
                        .build()));
    }

    /** No message repeats a header, which may be a token. */
    private Map<String, String> headers() {
        Map<String, String> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String header : headers) {
            int colon = header.indexOf(':');
            if (colon < 0) {
                throw new IllegalArgumentException("write it as 'Name: value'");
            }
            String name = header.substring(0, colon).strip();
            String joint = name.equalsIgnoreCase("Cookie") ? "; " : ", ";
            byName.merge(name, header.substring(colon + 1).strip(), (first, next) -> first + joint + next);
        }
        return byName;
    }
}
