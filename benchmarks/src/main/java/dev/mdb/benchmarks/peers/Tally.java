package dev.mdb.benchmarks.peers;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** One converter's results over all pages. */
final class Tally {
    static final String HEADER =
            "| Converter | Median tokens | F1 | Facts | Links | Code blocks | Table cells | Median ms | Same twice | Failed |\n|---|---|---|---|---|---|---|---|---|---|\n";

    final Converter converter;
    private final List<Yardstick.Marks> marks = new ArrayList<>();
    private final List<Double> millis = new ArrayList<>();
    private int repeated;
    private int failed;

    Tally(Converter converter) {
        this.converter = converter;
    }

    /** Converts the page several times. A failure scores as no output. */
    void add(Specimen page, Yardstick yardstick, int passes) {
        Set<String> outputs = new LinkedHashSet<>();
        List<Double> times = new ArrayList<>();
        try {
            for (int pass = 0; pass < (converter.inProcess() ? passes : 2); pass++) {
                long start = System.nanoTime();
                String output = converter.convert().apply(page);
                times.add((System.nanoTime() - start) / 1e6);
                outputs.add(output);
            }
            millis.add(median(times));
            repeated += outputs.size() == 1 ? 1 : 0;
        } catch (RuntimeException | StackOverflowError e) {
            System.err.println(converter.name() + " failed on " + page.truth.id() + ": " + e);
            failed++;
        }
        marks.add(yardstick.measure(outputs.stream().findFirst().orElse(""), converter.output()));
    }

    double f1() {
        return marks.stream().mapToDouble(page -> page.words().f1()).average().orElse(0);
    }

    double tokens() {
        return median(marks.stream().map(page -> (double) page.tokens()).toList());
    }

    double millis() {
        return median(millis);
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "| %s | %,.0f | %.3f | %s | %s | %s | %s | %.2f | %d of %d | %d |\n",
                converter.name(),
                tokens(),
                f1(),
                share(Yardstick.Marks::facts),
                share(Yardstick.Marks::links),
                share(Yardstick.Marks::code),
                share(Yardstick.Marks::tables),
                millis(),
                repeated,
                millis.size(),
                failed);
    }

    private String share(Function<Yardstick.Marks, Yardstick.Kept> thing) {
        Yardstick.Kept all = marks.stream().map(thing).reduce(new Yardstick.Kept(0, 0), Yardstick.Kept::plus);
        return all.wanted() == 0 ? "none" : Math.round(100.0 * all.found() / all.wanted()) + "%";
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElse(Double.NaN);
    }
}
