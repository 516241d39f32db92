package dev.mdb.reader.text;

import dev.mdb.tree.FootnoteReference;
import dev.mdb.tree.InlineImage;
import dev.mdb.tree.InlineLink;
import dev.mdb.tree.InlineMath;
import dev.mdb.tree.InlineNode;
import dev.mdb.tree.LineBreak;
import dev.mdb.tree.Text;
import dev.mdb.tree.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects the text, styles and items of a {@link Prose}. All of a page's text enters through {@link #add}. */
final class Inlines {
    static final String FOOTNOTE = "footnote:";

    private static final Map<TextStyle, Integer> LOOKS = Map.of(
            TextStyle.BOLD, Style.BOLD,
            TextStyle.ITALIC, Style.ITALIC,
            TextStyle.STRUCK, Style.STRUCK,
            TextStyle.CODE, Style.CODE);
    private static final String SIGNS = "0123456789+-";

    /** How a terminal shows raised or lowered text: in small signs where it has them, and else after a mark. */
    private enum Script {
        RAISED(TextStyle.SUPERSCRIPT, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "^"),
        LOWERED(TextStyle.SUBSCRIPT, "₀₁₂₃₄₅₆₇₈₉₊₋", "_");

        private final TextStyle style;
        private final String signs;
        private final String mark;

        Script(TextStyle style, String signs, String mark) {
            this.style = style;
            this.signs = signs;
            this.mark = mark;
        }

        static @Nullable Script of(InlineNode inline) {
            for (Script script : values()) {
                if (inline instanceof Text && inline.styles().contains(script.style)) {
                    return script;
                }
            }
            return null;
        }

        String small(String figures) {
            StringBuilder small = new StringBuilder();
            figures.chars().forEach(c -> small.append(signs.charAt(SIGNS.indexOf(c))));
            return small.toString();
        }
    }

    final StringBuilder text = new StringBuilder();
    final StringBuilder styles = new StringBuilder();
    final List<Item> items = new ArrayList<>();

    private boolean inLink;
    private String imageInLink = "";

    void add(String piece, int style) {
        String clean = Cells.clean(piece);
        text.append(clean);
        styles.append(String.valueOf((char) style).repeat(clean.length()));
    }

    void endLine() {
        text.append('\n');
        styles.append((char) Style.PLAIN);
    }

    /** Adds the content of a block or a cell, and the line end after it. */
    Span addContent(List<? extends InlineNode> content, int style) {
        int start = text.length();
        addAll(content, style);
        Span span = new Span(start, text.length());
        endLine();
        return span;
    }

    private void addAll(List<? extends InlineNode> content, int style) {
        for (int from = 0, to; from < content.size(); from = to) {
            Script script = Script.of(content.get(from));
            to = from + 1;
            if (script == null) {
                addNode(content.get(from), look(content.get(from), style));
                continue;
            }
            while (to < content.size() && Script.of(content.get(to)) == script) {
                to++;
            }
            addScript(script, content.subList(from, to), style);
        }
    }

    private static int look(InlineNode inline, int around) {
        int look = around;
        for (TextStyle style : inline.styles()) {
            look |= LOOKS.getOrDefault(style, Style.PLAIN);
        }
        return look;
    }

    private void addNode(InlineNode node, int style) {
        if (node instanceof InlineMath formula) {
            add(formula.tex(), style | Style.FORMULA);
        } else if (node instanceof InlineImage image) {
            addImage(image, style);
        } else if (node instanceof InlineLink link) {
            addLink(link.url(), () -> addAll(link.inlines(), style | Style.LINK));
        } else if (node instanceof FootnoteReference mark) {
            addLink("#" + FOOTNOTE + mark.id(), () -> add("[" + mark.id() + "]", Style.LINK | Style.ADDED));
        } else if (node instanceof LineBreak) {
            endLine();
        } else {
            add(node.text(), style);
        }
    }

    private void addScript(Script script, List<? extends InlineNode> run, int style) {
        String whole = run.stream().map(InlineNode::text).collect(Collectors.joining());
        if (whole.chars().allMatch(c -> SIGNS.indexOf(c) >= 0)) {
            run.forEach(piece -> add(script.small(piece.text()), look(piece, style)));
            return;
        }
        boolean oneWord = whole.chars().allMatch(Character::isLetterOrDigit);
        add(script.mark + (oneWord ? "" : "("), style | Style.DIM | Style.ADDED);
        run.forEach(piece -> add(piece.text(), look(piece, style)));
        add(oneWord ? "" : ")", style | Style.DIM | Style.ADDED);
    }

    private void addLink(String address, Runnable content) {
        if (inLink) {
            content.run();
            return;
        }
        int start = text.length();
        inLink = true;
        imageInLink = "";
        content.run();
        inLink = false;
        if (!text.substring(start).isBlank()) {
            items.add(new Item(new Span(start, text.length()), address, imageInLink, null));
        }
    }

    private void addImage(InlineImage image, int style) {
        int start = text.length();
        String description = image.alt().strip();
        String address = image.url();
        add(description.isEmpty() ? "[image]" : "[image: " + description + "]", style | Style.IMAGE);
        if (!inLink) {
            items.add(new Item(new Span(start, text.length()), "", address, null));
        } else if (imageInLink.isEmpty()) {
            imageInLink = address;
        }
    }
}
