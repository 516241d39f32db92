package dev.mdb.cli.run;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.engine.Environment;
import dev.mdb.store.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The user's folder of helpers, notes on sites and variables, where browser-harness keeps it. */
final class Workspace {
    static final String HELPERS = "agent_helpers.jsh";

    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_NOTES = 10;
    private static final Pattern ASSIGNMENT = Pattern.compile("(?:export\\s+)?(\\w+)\\s*=\\s*([\"']?)(.*?)\\2");
    private static final Pattern HOST = Pattern.compile("https?://(?:[^/]*@)?(?:www\\.)?(\\w[\\w.-]*)");

    private final Path folder;
    private final Environment environment;

    Workspace(Environment caller) {
        folder = caller.pathVariable("BH_AGENT_WORKSPACE")
                .orElseGet(() -> caller.pathVariable("BH_HOME")
                        .or(() -> caller.pathVariable("BROWSER_HARNESS_HOME"))
                        .orElseGet(() -> caller.pathVariable("XDG_CONFIG_HOME")
                                .orElseGet(() -> caller.path("~/.config"))
                                .resolve("browser-harness"))
                        .resolve("agent-workspace"));
        Map<String, String> variables = new HashMap<>(caller.variables());
        read(".env")
                .lines()
                .map(line -> ASSIGNMENT.matcher(line.strip()))
                .filter(Matcher::matches)
                .forEach(line -> variables.putIfAbsent(line.group(1), line.group(3)));
        environment = Environment.of(variables, caller.workingFolder());
    }

    Path folder() {
        return folder;
    }

    /** The caller's, with what {@code .env} adds. */
    Environment environment() {
        return environment;
    }

    String helpers() {
        return read(HELPERS);
    }

    /** The notes in the folders that are named after the host, or after any of its labels but the last. */
    List<Path> notesOn(String url) {
        Matcher host = HOST.matcher(url);
        if (!environment.isOn("BH_DOMAIN_SKILLS") || !host.lookingAt()) {
            return List.of();
        }
        List<String> labels = List.of(host.group(1).split("\\.", -1));
        List<Path> notes = new ArrayList<>();
        for (String site : Stream.concat(
                        Stream.of(host.group(1)), labels.stream().limit(labels.size() - 1L))
                .distinct()
                .toList()) {
            Path place = folder.resolve("domain-skills").resolve(site);
            if (!site.isEmpty() && Files.isDirectory(place)) {
                try (Stream<Path> files = Files.walk(place.toRealPath(), 8)) {
                    files.filter(file ->
                                    file.toString().toLowerCase(Locale.ROOT).endsWith(".md"))
                            .sorted()
                            .forEach(notes::add);
                } catch (IOException | UncheckedIOException e) {
                    throw unreadable(place, e);
                }
            }
        }
        return notes.stream().limit(MAX_NOTES).toList();
    }

    private String read(String name) {
        Path file = folder.resolve(name);
        try {
            if (!Files.isRegularFile(file)) {
                return "";
            }
            if (Files.size(file) > MAX_BYTES) {
                throw new MdbException(Kind.TOO_LARGE, file.toString(), "this is longer than 1 MiB", "shorten it");
            }
            return SavedText.decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static MdbException unreadable(Path path, Exception cause) {
        return new MdbException(
                Kind.STORAGE, path.toString(), "this cannot be read (" + cause + ")", "check its permissions", cause);
    }
}
