package dev.mdb.cli.flags;

import dev.mdb.MdbException;
import dev.mdb.cli.command.Context;
import dev.mdb.engine.EngineSettings;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say which browser is used, and as whom. Each outranks its variable. */
@SuppressWarnings("NullAway.Init") // picocli sets the spec.
public final class BrowserFlags {
    @Option(names = "--cookies", paramLabel = "FILE", description = "A cookie file, or a Firefox profile.")
    @Nullable
    public String cookies;

    @Option(names = "--profile-dir", paramLabel = "DIR", description = "Keep the browser's profile in this folder.")
    @Nullable
    public String profileDir;

    @Option(names = "--proxy", paramLabel = "URL", description = "An http, https or socks5 proxy.")
    @Nullable
    public String proxy;

    @Option(names = "--headed", description = "Show the browser's window.")
    boolean headed;

    @Option(
            names = "--no-sandbox",
            description = "Start the browser without its sandbox, where a container forbids it.")
    boolean noSandbox;

    @Option(names = "--fallback-headed", description = "If access is denied, try once more with a window.")
    public boolean fallbackHeaded;

    @Option(
            names = "--attach",
            arity = "0..1",
            paramLabel = "ENDPOINT",
            preprocessor = OnlyAnEndpoint.class,
            description = "Use a browser that is already running.")
    @Nullable
    public String attach;

    @Option(names = "--browser", paramLabel = "PATH", description = "The Chrome, Chromium, Edge or Brave to use.")
    @Nullable
    String browser;

    @Option(names = "--backend", paramLabel = "NAME", description = "cdp, html (no browser), adaptive, or a plugin.")
    @Nullable
    public String backend;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    public EngineSettings.Builder settings(Context context) {
        EngineSettings.Builder settings =
                EngineSettings.from(context.environment()).headed(headed);
        if (noSandbox) {
            settings.sandbox(false);
        }
        if (fallbackHeaded) {
            settings.fallbackHeaded(true);
        }
        Optional.ofNullable(cookies).map(context::path).ifPresent(settings::cookieFile);
        Optional.ofNullable(profileDir).map(context::path).ifPresent(settings::profileDir);
        Optional.ofNullable(browser).map(context.environment()::program).ifPresent(settings::browser);
        try {
            Optional.ofNullable(proxy).ifPresent(settings::proxy);
            Optional.ofNullable(backend).ifPresent(settings::backend);
        } catch (MdbException e) {
            throw new ParameterException(command.commandLine(), String.valueOf(e.getMessage()), e);
        }
        return attach == null ? settings : attached(settings, attach, context);
    }

    private EngineSettings.Builder attached(EngineSettings.Builder settings, String endpoint, Context context) {
        if (headed || browser != null || profileDir != null) {
            throw new ParameterException(
                    command.commandLine(),
                    "--attach uses a browser that is already running, so drop --headed, --browser and --profile-dir");
        }
        boolean folder = !endpoint.isEmpty() && !endpoint.contains("://") && Files.isDirectory(context.path(endpoint));
        // The variables for these describe a browser to start.
        if (cookies == null) {
            settings.cookieFile(null);
        }
        settings.browser(null).profileDir(null);
        return endpoint.isEmpty()
                ? settings.attach()
                : settings.attach(folder ? context.path(endpoint).toString() : endpoint);
    }

    /** Keeps {@code --attach example.com} from taking the target for its endpoint. */
    static final class OnlyAnEndpoint implements IParameterPreprocessor {
        private static final Pattern ENDPOINT = Pattern.compile("(?i)\\d+|wss?://.*|(https?://)?[^/]+:\\d+/?");

        @Override
        @SuppressWarnings("JdkObsolete") // The stack is picocli's.
        public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec flag, Map<String, Object> info) {
            if (" ".equals(info.get("separator"))
                    && !args.isEmpty()
                    && !ENDPOINT.matcher(args.peek()).matches()) {
                args.push("");
            }
            return false;
        }
    }
}
