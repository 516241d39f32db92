package dev.mdb.benchmarks.peers;

import dev.mdb.benchmarks.corpus.Truth;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.cdp.CdpTab;
import dev.mdb.compiler.internal.model.ContentModel;
import dev.mdb.spi.BackendSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs every converter on every page of a corpus, prints a table and draws a chart. */
public final class Compare {
    private static final int PASSES = 3;
    private static final int WARM_UP_PAGES = 60;
    private static final int WARM_UP_PASSES = 25;

    private Compare() {}

    public static void main(String[] args) throws IOException {
        if (args.length < 5) {
            System.err.println(
                    "usage: benchmarks/run peers.Compare TRUTH.jsonl.gz PAGE_FOLDER BUNDLE_FOLDER TRAINED_FOLDER CHART.svg [EVERY_NTH_PAGE]");
            System.exit(2);
        }
        List<ContentModel> models = new ArrayList<>();
        for (int fold = 0; fold < Truth.FOLDS; fold++) {
            models.add(ContentModel.fromBytes(Files.readAllBytes(Path.of(args[3], "fold-" + fold + ".model"))));
        }
        List<Truth> truths = Truth.read(Path.of(args[0]));
        int step = args.length > 5 ? Integer.parseInt(args[5]) : 1;
        List<Specimen> pages = new ArrayList<>();
        for (int i = 0; i < truths.size(); i += step) {
            Truth truth = truths.get(i);
            String html =
                    new String(Files.readAllBytes(Path.of(args[1], truth.id() + ".html")), StandardCharsets.UTF_8);
            pages.add(new Specimen(
                    truth,
                    html,
                    Files.readAllBytes(truth.bundleFile(Path.of(args[2]))),
                    models.get(truth.fold(Truth.FOLDS, 0))));
        }
        warmUp(pages);
        System.out.print(run(pages, Path.of(args[4])));
    }

    private static void warmUp(List<Specimen> pages) {
        for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
            for (Converter converter : Converter.inJvm()) {
                pages.stream().limit(WARM_UP_PAGES).map(converter.convert()).forEach(Objects::requireNonNull);
            }
        }
    }

    static String run(List<Specimen> pages, Path chart) throws IOException {
        List<Tally> tallies =
                new ArrayList<>(Converter.inJvm().stream().map(Tally::new).toList());
        tally(pages, tallies);
        // Other processes come last, so that they disturb no timing in this one.
        try (CdpBrowser browser = CdpBrowser.launch(BackendSettings.builder().build());
                CdpTab tab = browser.openIsolatedTab()) {
            List<Tally> outside = Stream.concat(Stream.of(Converter.innerText(tab)), Converter.pandoc().stream())
                    .map(Tally::new)
                    .toList();
            tally(pages, outside);
            tallies.addAll(outside);
        }
        Files.writeString(
                chart,
                Chart.of(tallies.stream()
                        .filter(tally -> !tally.converter.name().equals(Converter.MDB_FROM_BYTES))
                        .toList()));
        double peer = millis(tallies, Converter.READABILITY);
        return Tally.HEADER
                + tallies.stream().map(Tally::row).collect(Collectors.joining())
                + String.format(
                        Locale.ROOT,
                        "\n%d pages. Against %s, compiling is %.1f× faster, and %.1f× from the bundle's bytes.\n",
                        pages.size(),
                        Converter.READABILITY,
                        peer / millis(tallies, Converter.MDB),
                        peer / millis(tallies, Converter.MDB_FROM_BYTES));
    }

    private static void tally(List<Specimen> pages, List<Tally> tallies) {
        for (Specimen page : pages) {
            Yardstick yardstick = new Yardstick(page);
            tallies.forEach(tally -> tally.add(page, yardstick, PASSES));
        }
    }

    private static double millis(List<Tally> tallies, String name) {
        return tallies.stream()
                .filter(tally -> tally.converter.name().equals(name))
                .findFirst()
                .orElseThrow()
                .millis();
    }
}
