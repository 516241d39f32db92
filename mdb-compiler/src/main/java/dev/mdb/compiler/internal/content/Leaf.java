package dev.mdb.compiler.internal.content;

import dev.mdb.Link;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A block that holds no other block.
 *
 * @param spans the content; for code and formulas one span, and for a table those of all its cells
 * @param level a heading's level
 * @param language a code block's language, or an empty string
 * @param rows a table's rows, the header first
 * @param origin where it came from
 */
public record Leaf(
        Kind kind,
        List<Span> spans,
        int level,
        String language,
        List<List<Cell>> rows,
        @Nullable Container container,
        Origin origin,
        SpanSummary summary) {
    public static final int DEEPEST_HEADING = 6;

    private Leaf(
            Kind kind,
            List<Span> spans,
            int level,
            String language,
            List<List<Cell>> rows,
            @Nullable Container container,
            Origin origin) {
        this(kind, spans, level, language, rows, container, origin, SpanSummary.of(spans));
    }

    public enum Kind {
        PARAGRAPH,
        HEADING,
        CODE,
        TABLE,
        FORMULA,
        RULE
    }

    /**
     * The bundle nodes behind a leaf.
     *
     * @param element the innermost block element around it
     * @param first its first node
     * @param last its last node, inclusive
     */
    public record Origin(
            int element, int first, int last, @Nullable FigurePart figure) {
        /** For text that the compiler adds. */
        public static final Origin NONE = new Origin(0, -1, -1);

        public Origin(int element, int first, int last) {
            this(element, first, last, null);
        }

        public Origin in(@Nullable FigurePart part) {
            return new Origin(element, first, last, part);
        }

        /** Sets the bits of its nodes. */
        public void addTo(BitSet nodes) {
            nodes.set(Math.max(0, first), last + 1);
        }
    }

    public static Leaf of(Kind kind, List<Span> spans, @Nullable Container container, Origin origin) {
        return new Leaf(kind, spans, 0, "", List.of(), container, origin);
    }

    public static Leaf heading(int level, List<Span> spans, @Nullable Container container, Origin origin) {
        return new Leaf(Kind.HEADING, spans, level, "", List.of(), container, origin);
    }

    public static Leaf code(String text, String language, @Nullable Container container, Origin origin) {
        return new Leaf(Kind.CODE, List.of(Span.plain(text)), 0, language, List.of(), container, origin);
    }

    public static Leaf table(List<List<Cell>> rows, @Nullable Container container, Origin origin) {
        List<Span> all = new ArrayList<>();
        Span between = Span.plain(" ");
        for (List<Cell> row : rows) {
            for (Cell cell : row) {
                all.addAll(cell.spans());
                all.add(between);
            }
        }
        return new Leaf(Kind.TABLE, all, 0, "", rows, container, origin);
    }

    public String text() {
        return summary.text();
    }

    public boolean has(Span.Kind spanKind) {
        return summary.has(spanKind);
    }

    public boolean hasLinks() {
        return summary.links() > 0;
    }

    public boolean isHeading() {
        return kind == Kind.HEADING;
    }

    public boolean isNote() {
        return container != null && container.outermost().kind() == Container.Kind.NOTE;
    }

    /** The node of the note that it is in, or -1. */
    public int note() {
        return container != null && isNote() ? container.outermost().group() : -1;
    }

    /** Whether both are in one top-level list, quote or note. */
    public boolean isInBlockWith(Leaf other) {
        return container != null
                && other.container != null
                && container.outermost().isSiblingOf(other.container.outermost());
    }

    /** Its links in order. One around a picture alone has the picture's alternative text. */
    public List<Link> links() {
        if (!hasLinks()) {
            return List.of();
        }
        List<Link> links = new ArrayList<>();
        int from = 0;
        while (from < spans.size()) {
            Anchor anchor = spans.get(from).anchor();
            int to = from + 1;
            if (anchor != null) {
                while (to < spans.size() && anchor.equals(spans.get(to).anchor())) {
                    to++;
                }
                String text = Span.textOf(spans.subList(from, to));
                links.add(Link.of(text.isEmpty() ? spans.get(from).text() : text, anchor.url()));
            }
            from = to;
        }
        return links;
    }

    public Leaf withLevel(int changed) {
        return new Leaf(kind, spans, changed, language, rows, container, origin, summary);
    }

    public Leaf withOrigin(Origin changed) {
        return new Leaf(kind, spans, level, language, rows, container, changed, summary);
    }

    public Leaf withContainer(@Nullable Container changed) {
        return new Leaf(kind, spans, level, language, rows, changed, origin, summary);
    }

    public Leaf withSpans(List<Span> changed) {
        return new Leaf(kind, changed, level, language, rows, container, origin);
    }

    /** Applies {@link SpanRun#rewrite} to the inline content, if any span passes the test. */
    public Leaf rewrite(Predicate<Span> test, Function<Span, @Nullable Span> change) {
        if (kind == Kind.CODE || kind == Kind.FORMULA || !hasSpan(test)) {
            return this;
        }
        Function<Span, @Nullable Span> each = span -> test.test(span) ? change.apply(span) : span;
        if (kind != Kind.TABLE) {
            return withSpans(SpanRun.rewrite(spans, each));
        }
        return table(
                rows.stream()
                        .map(row -> row.stream()
                                .map(cell -> cell.withSpans(SpanRun.rewrite(cell.spans(), each)))
                                .toList())
                        .toList(),
                container,
                origin);
    }

    /** Changes the spans of a paragraph or heading, or of each cell of a table. */
    public Leaf withEachLine(UnaryOperator<List<Span>> change) {
        if (kind == Kind.TABLE) {
            return table(
                    rows.stream()
                            .map(row -> row.stream()
                                    .map(cell -> cell.withSpans(change.apply(cell.spans())))
                                    .toList())
                            .toList(),
                    container,
                    origin);
        }
        return kind == Kind.PARAGRAPH || kind == Kind.HEADING ? withSpans(change.apply(spans)) : this;
    }

    public Leaf withoutLinks() {
        return rewrite(span -> span.anchor() != null, span -> span.withAnchor(null));
    }

    public boolean hasSpan(Predicate<Span> test) {
        for (Span span : spans) {
            if (test.test(span)) {
                return true;
            }
        }
        return false;
    }
}
