package dev.mdb.cli.load;

import dev.mdb.Target;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.warc.WarcPages;
import dev.mdb.web.SearchEngine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a target on the command line, or in a list, turns out to be. */
public sealed interface Source {
    /** An address or a saved file, for the browser to load. */
    record Page(Target target) implements Source {}

    /** Words to search the web for. */
    record Search(SearchEngine engine, String terms) implements Source {}

    /** A bundle that was captured earlier. */
    record Stored(Path path) implements Source {}

    /** A WARC file, which holds many pages. */
    record Warc(Path path) implements Source {}

    /** HTML that can be read only once: from a named pipe or, with no path, from standard input. */
    record Piped(Optional<Path> pipe, String baseUrl) implements Source {}

    /** The address of piped HTML that was given none. The name is reserved, and never resolves. */
    String NO_ADDRESS = "https://stdin.invalid/";

    Pattern BUNDLE_NAME = Pattern.compile("(?i)\\.(json|bundle)(\\.gz)?$");

    Pattern MHTML_NAME = Pattern.compile("(?i)\\.mht(ml)?$");
    Pattern WEB_SCHEME = Pattern.compile("(?i)https?://|//");
    Pattern PATH_START = Pattern.compile("[.~\\\\]|/(?!/)|[a-zA-Z]:(\\\\|/(?!/))");
    // None of these is a top-level domain.
    Pattern FILE_NAME = Pattern.compile(
            "(?i)[^:?#]*\\.(x?html?|shtml|mht(ml)?|warc|json|gz|txt|xml|svg|pdf|php|markdown|rss|atom)");
    Pattern FIRST_PART = Pattern.compile("([^/]*)/.*");

    /**
     * Decides what the text stands for. An existing file wins over a host of the same name.
     *
     * @param baseUrl the address of saved or piped HTML; other targets have their own
     */
    static Source of(String typed, @Nullable String baseUrl, Context context) {
        if (typed.equals("-")) {
            return piped(Optional.empty(), baseUrl);
        }
        if (typed.regionMatches(true, 0, "file:", 0, 5)) {
            return file(Target.url(typed).file().orElseThrow(), typed, baseUrl);
        }
        if (!typed.isBlank() && !WEB_SCHEME.matcher(typed).lookingAt()) {
            Path path = context.path(typed);
            // A mirror's folder is often named after its host, and is no page.
            boolean exists = Files.exists(path) && !(Files.isDirectory(path) && isHost(firstPart(typed)));
            if (exists || looksLikePath(typed, context)) {
                return file(path, typed, baseUrl);
            }
        }
        return new Page(Target.url(typed));
    }

    /** The file that is read, if any. */
    default Optional<Path> file() {
        if (this instanceof Page page) {
            return page.target().file();
        }
        if (this instanceof Piped piped) {
            return piped.pipe();
        }
        if (this instanceof Warc warc) {
            return Optional.of(warc.path());
        }
        return this instanceof Stored stored ? Optional.of(stored.path()) : Optional.empty();
    }

    /** Whether this is HTML with no address of its own. */
    default boolean takesBaseUrl() {
        return this instanceof Piped || (this instanceof Page && file().isPresent());
    }

    /** Whether a browser that does not start may keep this from being read. */
    default boolean mayNeedBrowser() {
        return !(this instanceof Stored) && !isMhtml();
    }

    default boolean isMhtml() {
        return MHTML_NAME.matcher(file().map(Path::toString).orElse("")).find();
    }

    /** A name for messages, free of passwords. */
    default String label() {
        if (this instanceof Search search) {
            return search.terms();
        }
        return this instanceof Page page
                ? page.target().toString()
                : file().map(Path::toString).orElse("standard input");
    }

    private static Source file(Path path, String typed, @Nullable String baseUrl) {
        if (Files.notExists(path)) {
            throw Failure.noSuchFile(typed);
        }
        if (Files.isDirectory(path)) {
            throw new Failure(typed + ": this is a folder; name a page in it");
        }
        if (BUNDLE_NAME.matcher(path.toString()).find() && !Inputs.isOtherJson(path)) {
            return new Stored(path);
        }
        if (WarcPages.isArchiveName(path.toString())) {
            return new Warc(path);
        }
        if (!Files.isRegularFile(path)) {
            return piped(Optional.of(path), baseUrl);
        }
        return new Page(baseUrl == null ? Target.file(path) : Target.file(path, baseUrl));
    }

    private static Source piped(Optional<Path> pipe, @Nullable String baseUrl) {
        return new Piped(pipe, baseUrl == null ? NO_ADDRESS : baseUrl);
    }

    /** A mistyped file name must not become a request to a name server. */
    private static boolean looksLikePath(String typed, Context context) {
        String first = firstPart(typed);
        if (PATH_START.matcher(typed).lookingAt() || FILE_NAME.matcher(first).matches()) {
            return true;
        }
        return !isHost(first) && (FILE_NAME.matcher(typed).matches() || Files.isDirectory(context.path(first)));
    }

    private static String firstPart(String typed) {
        Matcher parts = FIRST_PART.matcher(typed);
        return parts.matches() ? parts.group(1) : typed;
    }

    private static boolean isHost(String name) {
        return name.indexOf('.') > 0 || name.contains(":") || name.equalsIgnoreCase("localhost");
    }
}
