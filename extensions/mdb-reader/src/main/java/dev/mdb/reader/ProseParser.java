package dev.mdb.reader;

import com.vladsch.flexmark.ast.BlockQuote;
import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.Heading;
import com.vladsch.flexmark.ast.IndentedCodeBlock;
import com.vladsch.flexmark.ast.ListBlock;
import com.vladsch.flexmark.ast.OrderedList;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.ast.ThematicBreak;
import com.vladsch.flexmark.ext.footnotes.FootnoteBlock;
import com.vladsch.flexmark.ext.footnotes.FootnoteExtension;
import com.vladsch.flexmark.ext.gfm.strikethrough.StrikethroughExtension;
import com.vladsch.flexmark.ext.tables.TableBlock;
import com.vladsch.flexmark.ext.tables.TableCell;
import com.vladsch.flexmark.ext.tables.TableSeparator;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.ContentNode;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.data.MutableDataSet;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import dev.mdb.reader.Passage.Alignment;
import dev.mdb.reader.Passage.Grid;
import dev.mdb.reader.Passage.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads markdown into {@link Prose}. */
final class ProseParser {
    private static final int TAB = 4;
    private static final int FIELD_WIDTH = 30;
    private static final List<String> BULLETS = List.of("• ", "◦ ", "· ");
    private static final String QUOTE_BAR = "┃ ";
    private static final Parser PARSER = Parser.builder(new MutableDataSet()
                    .set(
                            Parser.EXTENSIONS,
                            List.of(
                                    TablesExtension.create(),
                                    StrikethroughExtension.create(),
                                    FootnoteExtension.create()))
                    .set(Parser.HTML_BLOCK_PARSER, false)
                    .set(TablesExtension.MIN_SEPARATOR_DASHES, 1)
                    .set(TablesExtension.COLUMN_SPANS, false)
                    .set(TablesExtension.WITH_CAPTION, false))
            .customInlineParserExtensionFactory(new Formulas())
            .build();

    private final Inlines inlines = new Inlines();
    private final List<Passage> passages = new ArrayList<>();
    private final Map<String, Integer> footnotes = new HashMap<>();

    // The margins of the passage that comes next.
    private @Nullable String gap;
    private String first = "";
    private String rest = "";
    private int listDepth;

    private ProseParser() {}

    /** Parses a page. Its search fields have no place in the markdown, so they go under the title. */
    static Prose parse(String markdown, List<SearchBox> boxes) {
        ProseParser parser = new ProseParser();
        Node next = PARSER.parse(markdown).getFirstChild();
        int source = 0;
        if (next instanceof Heading title) {
            parser.addBlock(title, Style.PLAIN);
            source = title.getStartOffset();
            next = title.getNext();
        }
        for (SearchBox box : boxes) {
            parser.addField(box, source);
        }
        for (; next != null; next = next.getNext()) {
            parser.space();
            parser.addBlock(next, Style.PLAIN);
        }
        String text = parser.inlines.text.toString();
        return new Prose(
                text,
                parser.inlines.styles.toString(),
                Prose.fold(text),
                List.copyOf(parser.passages),
                List.copyOf(parser.inlines.items),
                Map.copyOf(parser.footnotes));
    }

    private void addBlock(Node node, int style) {
        int source = node.getStartOffset();
        if (node instanceof Heading heading) {
            int look = heading.getLevel() <= 3 ? Style.HEADING : Style.BOLD;
            add(Kind.HEADING, inlines.addContent(node, style | look), heading.getLevel(), source, Grid.NONE);
        } else if (node instanceof Paragraph) {
            add(listDepth > 0 ? Kind.LIST_ITEM : Kind.PARAGRAPH, inlines.addContent(node, style), 0, source, Grid.NONE);
        } else if (node instanceof BlockQuote) {
            addInside(node, QUOTE_BAR, QUOTE_BAR, style | Style.ITALIC, true);
        } else if (node instanceof ListBlock list) {
            addList(list, style);
        } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
            addCode((ContentNode) node);
        } else if (node instanceof TableBlock) {
            addTable(node, style);
        } else if (node instanceof FootnoteBlock note) {
            footnotes.put(Inlines.FOOTNOTE + note.getText(), inlines.text.length());
            String mark = "[" + Cells.cut(Cells.clean(note.getText().toString()), 12) + "] ";
            addInside(node, mark, " ".repeat(Cells.width(mark)), style, true);
        } else if (node instanceof ThematicBreak) {
            addEmpty(Kind.RULE, source);
        }
    }

    private void addList(ListBlock list, int style) {
        int number = list instanceof OrderedList ordered ? ordered.getStartNumber() : 0;
        int digits = 0;
        int last = number;
        for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
            digits = Integer.toString(last++).length();
        }
        String bullet = BULLETS.get(listDepth++ % BULLETS.size());
        for (Node item : list.getChildren()) {
            if (item.getPrevious() != null && (list.isLoose() || endsInCodeOrTable())) {
                space();
            }
            String figures = Integer.toString(number++);
            String mark = list instanceof OrderedList ? " ".repeat(digits - figures.length()) + figures + ". " : bullet;
            addInside(item, mark, " ".repeat(mark.length()), style, list.isLoose());
        }
        listDepth--;
    }

    private boolean endsInCodeOrTable() {
        Kind last = passages.get(passages.size() - 1).kind();
        return last == Kind.CODE || last == Kind.TABLE;
    }

    private void addInside(Node parent, String mark, String indent, int style, boolean spaced) {
        String outer = rest;
        first += mark;
        rest += indent;
        int before = passages.size();
        for (Node child : parent.getChildren()) {
            if (spaced && child.getPrevious() != null) {
                space();
            }
            addBlock(child, style);
        }
        if (passages.size() == before) {
            addEmpty(Kind.PARAGRAPH, parent.getStartOffset());
        }
        first = outer;
        rest = outer;
    }

    private void addCode(ContentNode code) {
        int start = inlines.text.length();
        for (BasedSequence line : code.getContentLines()) {
            inlines.add(withoutTabs(line.toString().stripTrailing()), Style.CODE);
            inlines.endLine();
        }
        if (inlines.text.length() > start) {
            add(Kind.CODE, new Span(start, inlines.text.length() - 1), 0, code.getStartOffset(), Grid.NONE);
        }
    }

    private static String withoutTabs(String line) {
        StringBuilder spaced = new StringBuilder();
        line.chars().forEach(c -> {
            if (c == '\t') {
                spaced.append(" ".repeat(TAB - spaced.length() % TAB));
            } else {
                spaced.append((char) c);
            }
        });
        return spaced.toString();
    }

    private void addTable(Node table, int style) {
        int start = inlines.text.length();
        List<List<Span>> rows = new ArrayList<>();
        List<Alignment> alignments = new ArrayList<>();
        for (Node section : table.getChildren()) {
            for (Node row : section instanceof TableSeparator ? List.<Node>of() : section.getChildren()) {
                List<Span> cells = new ArrayList<>();
                for (Node child : row.getChildren()) {
                    if (child instanceof TableCell cell) {
                        cells.add(trimmed(inlines.addContent(cell, cell.isHeader() ? style | Style.BOLD : style)));
                        if (cells.size() > alignments.size()) {
                            alignments.add(alignment(cell));
                        }
                    }
                }
                if (!cells.isEmpty()) {
                    rows.add(cells);
                }
            }
        }
        if (!rows.isEmpty()) {
            Span whole = new Span(start, inlines.text.length() - 1);
            add(Kind.TABLE, whole, 0, table.getStartOffset(), new Grid(rows, alignments));
        }
    }

    private Span trimmed(Span cell) {
        return inlines.text.substring(cell.start(), cell.end()).isBlank() ? new Span(cell.start(), cell.start()) : cell;
    }

    private static Alignment alignment(TableCell cell) {
        if (cell.getAlignment() == TableCell.Alignment.RIGHT) {
            return Alignment.RIGHT;
        }
        return cell.getAlignment() == TableCell.Alignment.CENTER ? Alignment.CENTRE : Alignment.LEFT;
    }

    private void addField(SearchBox box, int source) {
        int start = inlines.text.length();
        String label = Cells.cut(Cells.clean(box.label()), FIELD_WIDTH);
        inlines.add("[ " + label + " ".repeat(FIELD_WIDTH - Cells.width(label)) + " ]", Style.DIM | Style.ADDED);
        Span span = new Span(start, inlines.text.length());
        inlines.endLine();
        inlines.items.add(new Item(span, "", "", box));
        space();
        add(Kind.FIELD, span, 0, source, Grid.NONE);
    }

    private void addEmpty(Kind kind, int source) {
        int at = inlines.text.length();
        inlines.endLine();
        add(kind, new Span(at, at), 0, source, Grid.NONE);
    }

    private void space() {
        gap = passages.isEmpty() ? null : rest.stripTrailing();
    }

    private void add(Kind kind, Span span, int level, int source, Grid grid) {
        passages.add(new Passage(kind, span, level, source, new Passage.Margin(gap, first, rest), grid));
        gap = null;
        first = rest;
    }
}
