package dev.mdb.benchmarks.peers;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Draws F1 against tokens as SVG. */
final class Chart {
    private static final double LEAST_F1 = 0.5;
    private static final double LEAST_TOKENS = 1_000;

    private Chart() {}

    static String of(List<Tally> tallies) {
        StringBuilder svg = new StringBuilder(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 680 340' font-family='sans-serif' font-size='13'>\n<rect width='680' height='340' fill='#fff'/>\n");
        for (int tenth = 5; tenth <= 10; tenth++) {
            add(
                    svg,
                    "<path d='M60 %1$.0fH660' stroke='#ddd'/><text x='52' y='%1$.0f' dy='4' text-anchor='end'>%2$.1f</text>",
                    y(tenth / 10.0),
                    tenth / 10.0);
        }
        for (int tokens : List.of(1_000, 3_000, 10_000, 30_000, 100_000)) {
            add(svg, "<text x='%.0f' y='308' text-anchor='middle'>%,d</text>", x(tokens), tokens);
        }
        add(
                svg,
                "<text x='360' y='330' text-anchor='middle'>Median tokens (log scale)</text><text transform='translate(18 155) rotate(-90)' text-anchor='middle'>Word F1</text>");
        double lastX = Double.NEGATIVE_INFINITY;
        double lastLabel = 0;
        for (Tally tally : tallies.stream()
                .sorted(Comparator.comparingDouble(Tally::f1).reversed())
                .toList()) {
            // Labels of points that nearly coincide move down a line.
            boolean near = Math.abs(x(tally.tokens()) - lastX) < 30;
            lastLabel = near ? Math.max(y(tally.f1()), lastLabel + 14) : y(tally.f1());
            lastX = x(tally.tokens());
            String colour = tally.converter.name().equals(Converter.MDB) ? "#0a7d3b" : "#555";
            add(
                    svg,
                    "<circle cx='%1$.0f' cy='%2$.0f' r='5' fill='%3$s'/><text x='%1$.0f' y='%4$.0f' dx='9' dy='4' fill='%3$s'>%5$s</text>",
                    x(tally.tokens()),
                    y(tally.f1()),
                    colour,
                    lastLabel,
                    tally.converter.name());
        }
        return svg + "</svg>\n";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static double x(double tokens) {
        return 60 + 280 * Math.log10(Math.max(1, tokens / LEAST_TOKENS));
    }

    private static double y(double f1) {
        return 290 - 540 * Math.max(0, f1 - LEAST_F1);
    }
}
