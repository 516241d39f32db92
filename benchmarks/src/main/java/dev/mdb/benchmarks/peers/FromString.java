package dev.mdb.benchmarks.peers;

import dev.mdb.CompileOptions;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.html.Html;
import dev.mdb.html.HtmlConverter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** Times converters that all start from the same string of HTML, taking turns page by page in one JVM. */
public final class FromString {
    private static final int PASSES = 40;
    // One entrant takes minutes on some pages, which need no second timing to be last.
    private static final int SLOWEST_REPEATED_MILLIS = 5_000;
    private static final String URL = "https://example.com/page";
    private static final CompileOptions MAIN =
            CompileOptions.builder().scope(Scope.MAIN).build();
    private static final MarkdownCompiler COMPILER = new MarkdownCompiler();
    private static final HtmlConverter MDB = Html.builder().compileOptions(MAIN).build();

    /** A page, and the bundle that a browser made of it. */
    record Sample(String html, Bundle bundle) {}

    private record Entrant(String name, Function<Sample, Object> convert) {}

    private static final List<Entrant> ENTRANTS = List.of(
            new Entrant(
                    "mdb-html, main content",
                    page -> MDB.toDocument(page.html(), URL).body()),
            new Entrant("flexmark html2md", page -> Converter.html2md(page.html())),
            new Entrant("readability4j + flexmark", page -> Converter.readability(page.html(), URL)),
            new Entrant("jsoup's parse alone", page -> Jsoup.parse(page.html(), URL)),
            new Entrant(
                    "compile(bundle) alone",
                    page -> COMPILER.compile(page.bundle(), MAIN).body()));

    private FromString() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            System.err.println("usage: benchmarks/run peers.FromString PAGE_FOLDER BUNDLE_FOLDER EVERY_NTH_PAGE");
            System.exit(2);
        }
        List<Sample> pages = new ArrayList<>();
        try (Stream<Path> all = Files.list(Path.of(args[0]))) {
            List<Path> files = all.filter(file -> file.toString().endsWith(".html"))
                    .sorted()
                    .toList();
            for (int i = 0; i < files.size(); i += Integer.parseInt(args[2])) {
                String name = files.get(i).getFileName().toString();
                pages.add(new Sample(
                        new String(Files.readAllBytes(files.get(i)), StandardCharsets.UTF_8),
                        Bundle.read(Path.of(args[1], name.replace(".html", ".bundle.json")))));
            }
        }
        System.out.print(run(pages, PASSES));
    }

    /** Returns a table. The first half of the passes only warm up, and a page's time is the median of the others. */
    static String run(List<Sample> pages, int passes) {
        int timed = passes / 2;
        double[][][] millis = new double[ENTRANTS.size()][pages.size()][timed];
        for (int pass = 0; pass < 2 * timed; pass++) {
            for (int page = 0; page < pages.size(); page++) {
                for (int turn = 0; turn < ENTRANTS.size(); turn++) {
                    int entrant = (turn + pass + page) % ENTRANTS.size();
                    if (pass > 0 && millis[entrant][page][0] > SLOWEST_REPEATED_MILLIS) {
                        Arrays.fill(millis[entrant][page], millis[entrant][page][0]);
                        continue;
                    }
                    long start = System.nanoTime();
                    Objects.requireNonNull(ENTRANTS.get(entrant).convert().apply(pages.get(page)));
                    millis[entrant][page][pass % timed] = (System.nanoTime() - start) / 1e6;
                }
            }
        }
        StringBuilder table = new StringBuilder(
                "| From the same string | Median ms | Mean ms | Median against mdb's |\n|---|---|---|---|\n");
        double ours = median(ofPages(millis[0]));
        for (int entrant = 0; entrant < ENTRANTS.size(); entrant++) {
            double[] times = ofPages(millis[entrant]);
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %.2f | %.2f | %.2f× |\n",
                    ENTRANTS.get(entrant).name(),
                    median(times),
                    Arrays.stream(times).average().orElse(0),
                    median(times) / ours));
        }
        return table + "\n" + pages.size() + " pages.\n";
    }

    private static double[] ofPages(double[][] passes) {
        return Arrays.stream(passes).mapToDouble(FromString::median).toArray();
    }

    private static double median(double[] values) {
        return Arrays.stream(values)
                .sorted()
                .skip(values.length / 2)
                .findFirst()
                .orElse(Double.NaN);
    }
}
