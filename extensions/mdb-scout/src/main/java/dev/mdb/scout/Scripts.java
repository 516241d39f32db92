package dev.mdb.scout;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.text.Patterns;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The scripts of a tab's page, frames and workers. Their sources stay in the browser until they are asked for. */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners may not wait.
public final class Scripts {
    private static final int KEPT = 2_000;
    private static final int MAX_URL = 2_000;
    private static final int MAX_MATCHES = 1_000;

    private record Part(
            Page.Channel channel,
            int context,
            String id,
            String url,
            int firstLine,
            int firstColumn,
            int lastLine,
            int length) {}

    private final Page page;
    private final List<Part> parts = new ArrayList<>();

    Scripts(Page page) {
        this.page = page;
    }

    void listenTo(Page.Channel channel) {
        CdpSession session = channel.session();
        session.on("Debugger.scriptParsed", event -> add(channel, event));
        session.on(
                "Runtime.executionContextDestroyed",
                event -> forget(part -> part.channel().equals(channel)
                        && part.context() == event.get("executionContextId").asInt()));
        for (String end : List.of("Runtime.executionContextsCleared", "Inspector.detached")) {
            session.on(end, event -> forget(part -> part.channel().equals(channel)));
        }
        session.send("Debugger.enable", Map.of("maxScriptsCacheSize", 32 << 20));
    }

    private synchronized void add(Page.Channel channel, CdpValue event) {
        String url = event.get("url").asString();
        boolean isolated =
                event.get("executionContextAuxData").get("type").asString().equals("isolated");
        if (!url.isEmpty()
                && !url.startsWith("chrome")
                && url.length() <= MAX_URL
                && !isolated
                && parts.size() < KEPT) {
            parts.add(new Part(
                    channel,
                    event.get("executionContextId").asInt(),
                    event.get("scriptId").asString(),
                    url,
                    event.get("startLine").asInt() + 1,
                    event.get("startColumn").asInt(),
                    event.get("endLine").asInt() + 1,
                    event.get("length").asInt()));
        }
    }

    private synchronized void forget(Predicate<Part> gone) {
        parts.removeIf(gone);
    }

    private synchronized Map<String, List<Part>> byUrl() {
        Map<String, List<Part>> files = new LinkedHashMap<>();
        for (Part part : parts) {
            List<Part> file = files.computeIfAbsent(part.url(), url -> new ArrayList<>());
            // Several frames may load one file.
            if (file.stream()
                    .noneMatch(other ->
                            other.firstLine() == part.firstLine() && other.firstColumn() == part.firstColumn())) {
                file.add(part);
            }
        }
        return files;
    }

    /** The first 2,000 scripts that have an address, in the order of loading. */
    public List<Script> list() {
        // Once this is answered, a tab that has only just been pointed at has told of its scripts.
        page.call("Page.getFrameTree", Map.of());
        return byUrl().entrySet().stream()
                .map(file -> new Script(
                        Secrets.maskUrl(file.getKey()),
                        file.getValue().stream().mapToInt(Part::length).sum(),
                        file.getValue().stream().mapToInt(Part::lastLine).max().orElse(0)))
                .toList();
    }

    /**
     * Returns the lines of a script.
     *
     * @param url its address, or a part of it that no other script has
     */
    public List<SourceLine> read(String url) {
        String whole = resolve(url);
        return lines(whole, byUrl().getOrDefault(whole, List.of()));
    }

    /** Returns the first 1,000 matches of a text or {@code /regex/} in each script, in any case, with the text around each. */
    public List<SourceLine> search(String query) {
        Pattern pattern = Patterns.forText(query);
        List<SourceLine> found = new ArrayList<>();
        forEach(lines -> found.addAll(matches(lines, pattern)));
        return found;
    }

    /** Does as {@link #search(String)} in one script. */
    public List<SourceLine> search(String query, String url) {
        return matches(read(url), Patterns.forText(query));
    }

    void forEach(Consumer<List<SourceLine>> reader) {
        byUrl().forEach((url, file) -> reader.accept(lines(url, file)));
    }

    String resolve(String url) {
        Set<String> known = byUrl().keySet();
        List<Predicate<String>> tests = List.of(
                full -> full.equals(url) || Secrets.maskUrl(full).equals(url),
                full -> full.replaceFirst("\\?.*", "").endsWith(url),
                full -> full.contains(url));
        for (Predicate<String> test : tests) {
            List<String> matching = known.stream().filter(test).toList();
            if (matching.size() == 1) {
                return matching.get(0);
            }
            if (matching.size() > 1) {
                throw Problems.missing(matching.size() + " scripts match \"" + url + "\"", "give more of the address");
            }
        }
        throw Problems.missing("no script matches \"" + url + "\"", "take an address from the list of scripts");
    }

    int lastLine(String url) {
        return byUrl().getOrDefault(url, List.of()).stream()
                .mapToInt(Part::lastLine)
                .max()
                .orElse(0);
    }

    private List<SourceLine> lines(String url, List<Part> file) {
        String shown = Secrets.maskUrl(url);
        List<SourceLine> lines = new ArrayList<>();
        for (Part part : file) {
            String source = page.unlessGone(
                            () -> page.call(part.channel(), "Debugger.getScriptSource", Map.of("scriptId", part.id())))
                    .map(reply -> Secrets.maskText(reply.get("scriptSource").asString()))
                    .orElse("");
            int number = part.firstLine();
            for (String text : source.lines().toList()) {
                lines.add(new SourceLine(shown, number, number == part.firstLine() ? part.firstColumn() + 1 : 1, text));
                number++;
            }
        }
        return lines;
    }

    private static List<SourceLine> matches(List<SourceLine> lines, Pattern pattern) {
        List<SourceLine> found = new ArrayList<>();
        for (SourceLine line : lines) {
            Matcher match = pattern.matcher(line.text());
            while (found.size() < MAX_MATCHES && match.find()) {
                found.add(new SourceLine(
                        line.url(),
                        line.line(),
                        line.column() + match.start(),
                        Texts.around(line.text(), match.start(), match.end())));
            }
        }
        return found;
    }
}
