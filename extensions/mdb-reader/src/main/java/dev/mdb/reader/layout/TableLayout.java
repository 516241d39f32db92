package dev.mdb.reader.layout;

import dev.mdb.reader.layout.Line.Run;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Passage;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out a table: in aligned columns whose cells wrap or, where those would be too narrow, a row at a time. */
final class TableLayout {
    private static final int GUTTER = 2;
    private static final int NARROWEST = 8;

    private final String text;
    private final Passage.Grid grid;
    private final List<Line> lines = new ArrayList<>();

    private TableLayout(String text, Passage.Grid grid) {
        this.text = text;
        this.grid = grid;
    }

    /** Returns the lines, without margins. A table keeps to {@code width} if it reads well there. */
    static List<Line> of(String text, Passage.Grid grid, int width, int room) {
        TableLayout table = new TableLayout(text, grid);
        int[] natural = table.naturalWidths();
        int gutters = GUTTER * (natural.length - 1);
        if (total(natural, NARROWEST) + gutters > room) {
            table.stack(width);
        } else {
            boolean readsWell = total(natural, 4 * NARROWEST) + gutters <= width;
            table.align(fitted(natural, (readsWell ? width : room) - gutters));
        }
        return table.lines;
    }

    private int[] naturalWidths() {
        int[] widths = new int[grid.alignments().size()];
        for (List<Span> row : grid.rows()) {
            for (int column = 0; column < row.size(); column++) {
                for (Span line : Wrapping.wrap(text, row.get(column), Integer.MAX_VALUE)) {
                    widths[column] = Math.max(widths[column], Cells.width(text, line.start(), line.end()));
                }
            }
        }
        return widths;
    }

    private static int total(int[] widths, int cap) {
        return Arrays.stream(widths).map(width -> Math.min(width, cap)).sum();
    }

    /** Narrow columns keep their width, and the wide ones share what is left. */
    private static int[] fitted(int[] natural, int room) {
        int cap = Prose.first(room + 1, candidate -> total(natural, candidate) > room) - 1;
        return Arrays.stream(natural).map(width -> Math.min(width, cap)).toArray();
    }

    private void align(int[] widths) {
        List<List<List<Span>>> rows = grid.rows().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> Wrapping.wrap(text, row.get(column), widths[column]))
                        .toList())
                .toList();
        // Where many rows wrap, only blank lines tell them apart.
        boolean wraps = 4 * rows.stream().skip(1).filter(row -> height(row) > 1).count() >= rows.size();
        for (int index = hasHeader() ? 0 : 1; index < rows.size(); index++) {
            int offset = grid.rows().get(index).get(0).start();
            if (wraps && index > 1) {
                lines.add(new Line(offset, List.of()));
            }
            List<List<Span>> row = rows.get(index);
            for (int line = 0, height = height(row); line < height; line++) {
                lines.add(new Line(offset, runs(row, line, widths)));
            }
            if (index == 0) {
                String rule =
                        Arrays.stream(widths).mapToObj("─"::repeat).collect(Collectors.joining(" ".repeat(GUTTER)));
                lines.add(new Line(offset, List.of(Run.ornament(rule))));
            }
        }
    }

    private List<Run> runs(List<List<Span>> row, int line, int[] widths) {
        List<Run> runs = new ArrayList<>();
        int padding = 0;
        for (int column = 0; column < row.size(); column++) {
            Span span = line < row.get(column).size() ? row.get(column).get(line) : null;
            int spare = widths[column];
            if (span != null && span.end() > span.start()) {
                spare = Math.max(0, spare - Cells.width(text, span.start(), span.end()));
                int before = switch (grid.alignments().get(column)) {
                    case START -> 0;
                    case CENTER -> spare / 2;
                    case END -> spare;
                };
                runs.add(Run.ornament(" ".repeat(padding + before)));
                runs.add(Run.of(span));
                padding = 0;
                spare -= before;
            }
            padding += spare + GUTTER;
        }
        return runs;
    }

    private static int height(List<List<Span>> row) {
        return row.stream().mapToInt(List::size).max().orElse(0);
    }

    /** Markdown demands a header, so a table that had none comes with an empty one. */
    private boolean hasHeader() {
        return grid.rows().get(0).stream().anyMatch(cell -> cell.end() > cell.start());
    }

    private void stack(int width) {
        List<String> labels = grid.rows().get(0).stream()
                .map(cell -> Cells.cut(Cells.clean(text.substring(cell.start(), cell.end())), width / 3))
                .toList();
        int widest = labels.stream().mapToInt(Cells::width).max().orElse(0);
        int indent = widest == 0 ? 0 : Math.min(widest + GUTTER, width - 2);
        // A header's own cells are shown too when they would otherwise be cut short or lost.
        boolean shortened = grid.rows().size() == 1 || labels.stream().anyMatch(label -> label.endsWith("…"));
        for (int index = shortened ? 0 : 1; index < grid.rows().size(); index++) {
            List<Span> row = grid.rows().get(index);
            if (!lines.isEmpty()) {
                lines.add(new Line(row.get(0).start(), List.of()));
            }
            for (int column = 0; column < row.size(); column++) {
                String label = index > 0 && column < labels.size() ? labels.get(column) : "";
                Span cell = row.get(column);
                for (Span span :
                        cell.end() > cell.start() ? Wrapping.wrap(text, cell, width - indent) : List.<Span>of()) {
                    String padded = label + " ".repeat(Math.max(0, indent - Cells.width(label)));
                    lines.add(new Line(span.start(), List.of(Run.ornament(padded), Run.of(span))));
                    label = "";
                }
            }
        }
    }
}
