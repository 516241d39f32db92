package dev.mdb.reader.text;

import dev.mdb.reader.text.Passage.Grid;
import dev.mdb.reader.text.Passage.Kind;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.CodeBlock;
import dev.mdb.tree.DocumentTree;
import dev.mdb.tree.Footnote;
import dev.mdb.tree.HeadingBlock;
import dev.mdb.tree.InlineMath;
import dev.mdb.tree.InlineNode;
import dev.mdb.tree.ListBlock;
import dev.mdb.tree.ListItem;
import dev.mdb.tree.MathBlock;
import dev.mdb.tree.Node;
import dev.mdb.tree.Paragraph;
import dev.mdb.tree.Quote;
import dev.mdb.tree.Table;
import dev.mdb.tree.TableCell;
import dev.mdb.tree.TableCell.Alignment;
import dev.mdb.tree.TableRow;
import dev.mdb.tree.Text;
import dev.mdb.tree.ThematicBreak;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes {@link Prose} of a tree. */
public final class ProseBuilder {
    private static final int TAB = 4;
    private static final int FIELD_WIDTH = 30;
    private static final List<String> BULLETS = List.of("• ", "◦ ", "· ");
    private static final String QUOTE_BAR = "┃ ";

    private final Inlines inlines = new Inlines();
    private final List<Passage> passages = new ArrayList<>();
    private final Map<String, Integer> footnotes = new HashMap<>();

    // The margins of the passage that comes next.
    private @Nullable String gap;
    private String first = "";
    private String rest = "";
    private int listDepth;

    private ProseBuilder() {}

    /** A page's search fields have no place in its tree, so they go under the title. */
    public static Prose build(DocumentTree tree, List<SearchBox> boxes) {
        ProseBuilder builder = new ProseBuilder();
        List<BlockNode> blocks = tree.topLevelBlocks();
        int titles = !blocks.isEmpty() && blocks.get(0) instanceof HeadingBlock ? 1 : 0;
        builder.addBlocks(blocks.subList(0, titles), Style.PLAIN, true);
        for (SearchBox box : boxes) {
            builder.addField(box, titles == 0 ? 0 : blocks.get(0).position().start());
        }
        builder.space();
        builder.addBlocks(blocks.subList(titles, blocks.size()), Style.PLAIN, true);
        String text = builder.inlines.text.toString();
        return new Prose(
                text,
                builder.inlines.styles.toString(),
                Prose.fold(text),
                List.copyOf(builder.passages),
                List.copyOf(builder.inlines.items),
                Map.copyOf(builder.footnotes));
    }

    private void addBlocks(List<? extends Node> blocks, int style, boolean spaced) {
        for (int i = 0; i < blocks.size(); i++) {
            if (spaced && i > 0) {
                space();
            }
            addBlock(blocks.get(i), style);
        }
    }

    private void addBlock(Node node, int style) {
        int source = node.position().start();
        if (node instanceof HeadingBlock heading) {
            int look = heading.level() <= 3 ? Style.HEADING : Style.BOLD;
            add(Kind.HEADING, inlines.addContent(heading.inlines(), style | look), heading.level(), source, Grid.NONE);
        } else if (node instanceof Paragraph paragraph) {
            addParagraph(paragraph.inlines(), style, source);
        } else if (node instanceof MathBlock formula) {
            addParagraph(List.of(InlineMath.of(formula.tex())), style, source);
        } else if (node instanceof Quote) {
            addInside(node, QUOTE_BAR, QUOTE_BAR, style | Style.ITALIC, true);
        } else if (node instanceof ListBlock list) {
            addList(list, style);
        } else if (node instanceof CodeBlock code) {
            addCode(code);
        } else if (node instanceof Table table) {
            addTable(table, style);
        } else if (node instanceof Footnote note) {
            footnotes.put(Inlines.FOOTNOTE + note.id(), inlines.text.length());
            String mark = "[" + Cells.cut(Cells.clean(note.id()), 12) + "] ";
            addInside(node, mark, " ".repeat(Cells.width(mark)), style, true);
        } else if (node instanceof ThematicBreak) {
            addEmpty(Kind.RULE, source);
        } else {
            addBlocks(node.children(), style, true);
        }
    }

    private void addParagraph(List<? extends InlineNode> content, int style, int source) {
        add(listDepth > 0 ? Kind.LIST_ITEM : Kind.PARAGRAPH, inlines.addContent(content, style), 0, source, Grid.NONE);
    }

    private void addList(ListBlock list, int style) {
        List<String> numbers = new ArrayList<>();
        int number = 0;
        for (ListItem item : list.items()) {
            number = item.number().orElse(number + 1);
            numbers.add(Integer.toString(number));
        }
        int digits = numbers.stream().mapToInt(String::length).max().orElse(0);
        boolean loose = list.items().stream()
                .anyMatch(item -> item.blocks().stream().skip(1).anyMatch(block -> !(block instanceof ListBlock)));
        String bullet = BULLETS.get(listDepth++ % BULLETS.size());
        for (int i = 0; i < numbers.size(); i++) {
            if (i > 0 && (loose || endsInCodeOrTable())) {
                space();
            }
            String figures = numbers.get(i);
            String mark = list.ordered() ? " ".repeat(digits - figures.length()) + figures + ". " : bullet;
            addInside(withBox(list.items().get(i)), mark, " ".repeat(mark.length()), style, loose);
        }
        listDepth--;
    }

    /** The box is text and no margin, so that it is spoken and can be searched for. */
    private static ListItem withBox(ListItem item) {
        if (item.task() == ListItem.Task.NONE
                || item.blocks().isEmpty()
                || !(item.blocks().get(0) instanceof Paragraph opening)) {
            return item;
        }
        List<InlineNode> content = new ArrayList<>(opening.inlines());
        content.add(0, Text.of(item.task() == ListItem.Task.DONE ? "[x] " : "[ ] "));
        List<BlockNode> blocks = new ArrayList<>(item.blocks());
        blocks.set(0, opening.with(opening.position(), content));
        return item.with(item.position(), blocks);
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
        addBlocks(parent.children(), style, spaced);
        if (passages.size() == before) {
            addEmpty(Kind.PARAGRAPH, parent.position().start());
        }
        first = outer;
        rest = outer;
    }

    private void addCode(CodeBlock code) {
        int start = inlines.text.length();
        for (String line : code.code().lines().toList()) {
            inlines.add(withoutTabs(line.stripTrailing()), Style.CODE);
            inlines.endLine();
        }
        if (inlines.text.length() > start) {
            add(
                    Kind.CODE,
                    new Span(start, inlines.text.length() - 1),
                    0,
                    code.position().start(),
                    Grid.NONE);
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

    private void addTable(Table table, int style) {
        int start = inlines.text.length();
        List<List<Span>> rows = new ArrayList<>();
        List<Alignment> alignments = new ArrayList<>();
        for (TableRow row : table.rows()) {
            List<Span> cells = new ArrayList<>();
            for (TableCell cell : row.cells()) {
                cells.add(trimmed(inlines.addContent(cell.inlines(), rows.isEmpty() ? style | Style.BOLD : style)));
                if (cells.size() > alignments.size()) {
                    alignments.add(cell.alignment());
                }
            }
            if (cells.isEmpty()) {
                // Every row needs a place in the text, and an empty header is still the header.
                cells.add(inlines.addContent(List.of(), style));
            }
            rows.add(cells);
        }
        if (!alignments.isEmpty()) {
            Span whole = new Span(start, inlines.text.length() - 1);
            add(Kind.TABLE, whole, 0, table.position().start(), new Grid(rows, alignments));
        }
    }

    private Span trimmed(Span cell) {
        return inlines.text.substring(cell.start(), cell.end()).isBlank() ? new Span(cell.start(), cell.start()) : cell;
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
