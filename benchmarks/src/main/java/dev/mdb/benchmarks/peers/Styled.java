package dev.mdb.benchmarks.peers;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Mdb;
import dev.mdb.Scope;
import dev.mdb.Target;
import dev.mdb.benchmarks.corpus.WordScore;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.CdpValue;
import dev.mdb.html.Html;
import dev.mdb.html.HtmlConverter;
import dev.mdb.spi.BackendSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jsoup.Jsoup;

/**
 * Compares converters on served pages that have styles and scripts. The right text is what Chromium shows under a
 * selector. The peers get the page both as it is served and as the browser has left it.
 */
public final class Styled {
    private static final Duration LIMIT = Duration.ofMinutes(1);
    private static final Duration SETTLING = Duration.ofSeconds(2);
    private static final double WHOLE = 0.95;
    private static final CompileOptions MAIN =
            CompileOptions.builder().scope(Scope.MAIN).build();
    private static final HtmlConverter HTML =
            Html.builder().compileOptions(MAIN).build();
    private static final String READ = """
            function (selector) {
              const outermost = [...document.querySelectorAll(selector)].filter(found => !found.parentElement?.closest(selector));
              return [outermost.map(found => found.innerText).join(' '), document.documentElement.outerHTML];
            }""";

    private record Seen(String url, String served, String rendered, List<String> words) {}

    private Styled() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 1) {
            System.err.println("usage: benchmarks/run peers.Styled PAGES.tsv, with lines of SYSTEM, URL and SELECTOR");
            System.exit(2);
        }
        System.out.print(run(Files.readAllLines(Path.of(args[0])), SETTLING));
    }

    static String run(List<String> lines, Duration settling) throws IOException, InterruptedException {
        List<Seen> pages = new ArrayList<>();
        try (CdpBrowser browser = CdpBrowser.launch(BackendSettings.defaults())) {
            for (String line : lines) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String[] row = line.split("\t", -1);
                    pages.add(see(browser, row[1], row[2], settling));
                }
            }
        }
        StringBuilder table =
                new StringBuilder("| Converter | F1 | Recall | Precision | Whole |\n|---|---|---|---|---|\n");
        try (Mdb mdb = Mdb.create()) {
            Map<String, Function<Seen, String>> entrants = new LinkedHashMap<>();
            entrants.put(
                    "mdb",
                    page -> mdb.fetch(Target.url(page.url()), CaptureOptions.defaults(), MAIN)
                            .body());
            entrants.put(
                    "mdb-html, as served",
                    page -> HTML.toDocument(page.served(), page.url()).body());
            entrants.put(
                    Converter.READABILITY + ", as served", page -> Converter.readability(page.served(), page.url()));
            entrants.put(
                    Converter.READABILITY + ", as rendered",
                    page -> Converter.readability(page.rendered(), page.url()));
            entrants.put("flexmark html2md, as served", page -> Converter.html2md(page.served()));
            entrants.put("flexmark html2md, as rendered", page -> Converter.html2md(page.rendered()));
            entrants.forEach((name, convert) -> table.append(row(
                    name,
                    pages.stream()
                            .map(page -> WordScore.of(
                                    WordScore.words(Yardstick.render(convert.apply(page))
                                            .text()),
                                    page.words()))
                            .toList())));
        }
        return table + "\n" + pages.size() + " pages.\n";
    }

    private static Seen see(CdpBrowser browser, String url, String selector, Duration settling)
            throws IOException, InterruptedException {
        try (CdpTab tab = browser.openIsolatedTab()) {
            CompletableFuture<CdpValue> loaded = new CompletableFuture<>();
            tab.on("Page.loadEventFired", loaded::complete);
            tab.call("Page.enable", Map.of(), LIMIT);
            tab.call(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", 1280, "height", 900, "deviceScaleFactor", 1, "mobile", false),
                    LIMIT);
            tab.call("Page.navigate", Map.of("url", url), LIMIT);
            loaded.orTimeout(LIMIT.toSeconds(), TimeUnit.SECONDS).join();
            Thread.sleep(settling.toMillis());
            String window = tab.call("Runtime.evaluate", Map.of("expression", "window"), LIMIT)
                    .get("result")
                    .get("objectId")
                    .asString();
            List<CdpValue> read = tab.call(
                            "Runtime.callFunctionOn",
                            Map.of(
                                    "objectId",
                                    window,
                                    "functionDeclaration",
                                    READ,
                                    "arguments",
                                    List.of(Map.of("value", selector)),
                                    "returnByValue",
                                    true),
                            LIMIT)
                    .get("result")
                    .get("value")
                    .asList();
            List<String> words =
                    read.isEmpty() ? List.of() : WordScore.words(read.get(0).asString());
            if (words.isEmpty()) {
                throw new IOException(url + " shows no text under " + selector);
            }
            String served = Jsoup.connect(url)
                    .maxBodySize(0)
                    .timeout((int) LIMIT.toMillis())
                    .execute()
                    .body();
            return new Seen(url, served, read.get(1).asString(), words);
        }
    }

    private static String row(String name, List<WordScore> scores) {
        return String.format(
                Locale.ROOT,
                "| %s | %.3f | %.3f | %.3f | %d |\n",
                name,
                mean(scores, WordScore::f1),
                mean(scores, WordScore::recall),
                mean(scores, WordScore::precision),
                scores.stream().filter(score -> score.recall() >= WHOLE).count());
    }

    private static double mean(List<WordScore> scores, ToDoubleFunction<WordScore> part) {
        return scores.stream().mapToDouble(part).average().orElse(0);
    }
}
