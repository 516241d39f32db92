package dev.mdb.reader.page;

import dev.mdb.compiler.render.MarkdownRenderer;
import dev.mdb.reader.text.Cells;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.DocumentTree;
import dev.mdb.tree.HeadingBlock;
import dev.mdb.tree.InlineLink;
import dev.mdb.tree.InlineNode;
import dev.mdb.tree.ListBlock;
import dev.mdb.tree.ListItem;
import dev.mdb.tree.Paragraph;
import dev.mdb.tree.Quote;
import dev.mdb.tree.Text;
import dev.mdb.tree.TextStyle;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the parts of the reader's own pages. */
public final class Nodes {
    private Nodes() {}

    /** What comes from outside is cleaned here, since these pages are also printed as markdown. */
    public static Text text(String text) {
        return Text.of(Cells.clean(text));
    }

    static InlineNode code(String text) {
        return text(text).withStyles(Set.of(TextStyle.CODE));
    }

    public static InlineLink link(String text, String address) {
        return InlineLink.of(Cells.clean(address), List.of(text((text.isBlank() ? address : text).strip())));
    }

    public static Paragraph line(InlineNode... content) {
        return Paragraph.of(List.of(content));
    }

    public static HeadingBlock heading(int level, String text) {
        return HeadingBlock.of(level, List.of(text(text.strip())));
    }

    public static ListBlock list(List<Paragraph> lines) {
        return ListBlock.of(
                false, lines.stream().map(line -> ListItem.of(List.of(line))).toList());
    }

    /** Quotes the phrases, each made a sentence. */
    static Quote notice(String... phrases) {
        return Quote.of(
                List.of(line(text(Stream.of(phrases).map(Nodes::sentence).collect(Collectors.joining(" "))))));
    }

    private static String sentence(String phrase) {
        boolean isName = phrase.matches("(?s)(mdb|\\S*[./:-]\\S).*");
        return (phrase.isEmpty() || isName ? phrase : Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1))
                        .strip()
                + ".";
    }

    public static String markdown(List<? extends BlockNode> blocks) {
        return MarkdownRenderer.create().render(DocumentTree.of(blocks));
    }
}
