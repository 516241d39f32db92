package dev.mdb.cli;

import dev.mdb.CaptureOptions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of every command that loads pages. */
final class CaptureFlags {
    @Option(names = "--base-url", paramLabel = "URL", description = "Load a saved file as if it came from URL.")
    @Nullable
    String baseUrl;

    @Option(names = "--wait", paramLabel = "SELECTOR", description = "Wait until this CSS selector matches.")
    @Nullable
    String waitFor;

    @Option(names = "--select", paramLabel = "SELECTOR", description = "Take these elements as the main content.")
    List<String> select = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "SELECTOR", description = "Leave these elements out.")
    List<String> exclude = new ArrayList<>();

    @Option(names = "--scroll", description = "Scroll to the end first, for pages that grow.")
    boolean scroll;

    @Option(names = "--no-js", description = "Do not run the page's scripts.")
    boolean noJs;

    @Option(names = "--offline", description = "Request nothing but the target itself.")
    boolean offline;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time that a page may take (default: 30).")
    Duration timeout = CaptureOptions.defaults().timeout();

    @Option(names = "--browser", paramLabel = "PATH", description = "The Chrome, Chromium, Edge or Brave to use.")
    @Nullable
    String browser;

    CaptureOptions options() {
        return CaptureOptions.builder()
                .waitFor(waitFor)
                .select(select)
                .exclude(exclude)
                .scroll(scroll)
                .javaScript(!noJs)
                .offline(offline)
                .timeout(timeout)
                .build();
    }

    /** Returns the browser that the caller named, by flag or else by variable. */
    Optional<Path> browser(Context context) {
        return Optional.ofNullable(browser)
                .or(() -> context.variable("MDBROWSE_CHROME"))
                .or(() -> context.variable("BROWSER_PATH"))
                .or(() -> context.variable("CHROME_PATH"))
                .map(typed -> onPath(typed, context).orElseGet(() -> context.path(typed)));
    }

    /** A bare name is a command, as it is to a shell. */
    private static Optional<Path> onPath(String name, Context context) {
        if (name.contains("/") || name.contains(File.separator)) {
            return Optional.empty();
        }
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(context.variable("PATH").orElse(""))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> context.path(folder + File.separator + name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }
}
