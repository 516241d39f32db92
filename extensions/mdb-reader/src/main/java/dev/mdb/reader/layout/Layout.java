package dev.mdb.reader.layout;

import dev.mdb.reader.layout.Line.Run;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Passage;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Prose} cut into lines for one column. Immutable once made. */
public final class Layout {
    private static final String CODE_BAR = "│ ";
    private static final String CODE_GOES_ON = "┆ ";

    private final Prose prose;
    private final Look.Column column;
    private final List<Line> lines = new ArrayList<>();
    private final BitSet headings = new BitSet();
    private final BitSet blocks = new BitSet();

    public Layout(Prose prose, Look.Column column) {
        this.prose = prose;
        this.column = column;
        List<Passage> passages = prose.passages();
        for (int start = 0, end = 1; start < passages.size(); start = end++) {
            while (end < passages.size() && passages.get(end).margin().gap() == null) {
                end++;
            }
            addTight(passages.subList(start, end));
        }
    }

    public Look.Column column() {
        return column;
    }

    public List<Line> lines() {
        return lines;
    }

    /** The lines on which a heading starts. */
    public BitSet headings() {
        return headings;
    }

    /** The lines on which any passage starts. */
    public BitSet blocks() {
        return blocks;
    }

    /** Returns the line that shows this offset, or the nearest before it. */
    public int lineOf(int offset) {
        int last = Math.max(0, Prose.first(lines.size(), i -> lines.get(i).offset() > offset) - 1);
        if (lines.isEmpty()) {
            return 0;
        }
        Span wanted = new Span(offset, offset + 1);
        int shared = lines.get(last).offset();
        for (int i = last; i >= 0 && lines.get(i).offset() == shared; i--) {
            if (lines.get(i).shows(wanted)) {
                return i;
            }
        }
        return last;
    }

    /** A tight list whose items mostly wrap, as a feed's do, would be a wall of text without blank lines. */
    private void addTight(List<Passage> passages) {
        boolean airy =
                passages.size() > 1 && 2 * passages.stream().filter(this::wraps).count() > passages.size();
        add(passages.get(0), passages.get(0).margin().gap());
        for (Passage passage : passages.subList(1, passages.size())) {
            add(passage, airy ? passage.margin().rest() : null);
        }
    }

    private boolean wraps(Passage passage) {
        Span span = passage.span();
        return Cells.width(prose.text(), span.start(), span.end())
                > column.width() - passage.margin().rest().length();
    }

    private void add(Passage passage, @Nullable String gap) {
        Passage.Margin margin = passage.margin();
        int most = column.width() / 2;
        if (gap != null) {
            lines.add(new Line(passage.span().start(), List.of(Run.ornament(Cells.tail(gap, most)))));
        }
        blocks.set(lines.size());
        headings.set(lines.size(), passage.kind() == Passage.Kind.HEADING);
        Run lead = Run.ornament(Cells.tail(margin.first(), most));
        Run rest = Run.ornament(Cells.tail(margin.rest(), most));
        int indent = Math.max(Cells.width(lead.ornament()), Cells.width(rest.ornament()));
        for (Line line : content(passage, column.width() - indent, column.room() - indent)) {
            if (indent == 0) {
                lines.add(line);
            } else {
                List<Run> runs = new ArrayList<>(List.of(lead));
                runs.addAll(line.runs());
                lines.add(new Line(line.offset(), runs));
                lead = rest;
            }
        }
    }

    private List<Line> content(Passage passage, int width, int room) {
        Span span = passage.span();
        return switch (passage.kind()) {
            case TABLE -> TableLayout.of(prose.text(), passage.grid(), width, room);
            case CODE -> code(span, room - CODE_BAR.length());
            case RULE -> List.of(rule(span.start(), "─", width));
            case HEADING, PARAGRAPH, LIST_ITEM, FIELD -> {
                List<Line> wrapped = new ArrayList<>();
                for (Span line : Wrapping.wrap(prose.text(), span, width)) {
                    wrapped.add(new Line(line.start(), List.of(Run.of(line))));
                }
                if (passage.level() == 1 || passage.level() == 2) {
                    int offset = wrapped.get(wrapped.size() - 1).offset();
                    wrapped.add(rule(offset, passage.level() == 1 ? "━" : "─", width));
                }
                yield wrapped;
            }
        };
    }

    private static Line rule(int offset, String stroke, int width) {
        return new Line(offset, List.of(Run.ornament(stroke.repeat(width))));
    }

    private List<Line> code(Span span, int width) {
        List<Line> code = new ArrayList<>();
        boolean goesOn = false;
        for (int at = span.start(); at <= span.end(); ) {
            int end = Wrapping.endOfLine(prose.text(), at, span.end(), width, false);
            code.add(new Line(at, List.of(Run.ornament(goesOn ? CODE_GOES_ON : CODE_BAR), Run.of(new Span(at, end)))));
            goesOn = prose.text().charAt(end) != '\n';
            at = goesOn ? end : end + 1;
        }
        return code;
    }
}
