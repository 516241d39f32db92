package dev.mdb.reader;

import com.vladsch.flexmark.ast.AutoLink;
import com.vladsch.flexmark.ast.Code;
import com.vladsch.flexmark.ast.Emphasis;
import com.vladsch.flexmark.ast.HardLineBreak;
import com.vladsch.flexmark.ast.HtmlInline;
import com.vladsch.flexmark.ast.Image;
import com.vladsch.flexmark.ast.Link;
import com.vladsch.flexmark.ast.LinkRef;
import com.vladsch.flexmark.ast.Reference;
import com.vladsch.flexmark.ast.SoftLineBreak;
import com.vladsch.flexmark.ast.StrongEmphasis;
import com.vladsch.flexmark.ast.Text;
import com.vladsch.flexmark.ast.TextBase;
import com.vladsch.flexmark.ext.footnotes.Footnote;
import com.vladsch.flexmark.ext.gfm.strikethrough.Strikethrough;
import com.vladsch.flexmark.ext.tables.TableCell;
import com.vladsch.flexmark.util.ast.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the text, styles and items of a {@link Prose}. All of a page's text enters through {@link #add}. */
final class Inlines {
    static final String FOOTNOTE = "footnote:";

    private static final Map<String, Integer> STYLE_TAGS =
            Map.of("strong", Style.BOLD, "em", Style.ITALIC, "del", Style.STRUCK, "code", Style.CODE);
    private static final String SIGNS = "0123456789+-";
    private static final Map<String, String> SMALL_SIGNS = Map.of("sup", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "sub", "₀₁₂₃₄₅₆₇₈₉₊₋");

    final StringBuilder text = new StringBuilder();
    final StringBuilder styles = new StringBuilder();
    final List<Item> items = new ArrayList<>();

    private int styleOfTags;
    private @Nullable String smallSigns;
    private String closingBracket = "";
    private boolean inLink;
    private String imageInLink = "";

    void add(String piece, int style) {
        String clean = Cells.clean(piece);
        text.append(clean);
        styles.append(String.valueOf((char) (style | styleOfTags)).repeat(clean.length()));
    }

    void endLine() {
        text.append('\n');
        styles.append((char) Style.PLAIN);
    }

    /** Adds the content of a block or a cell, and the line end after it. */
    Span addContent(Node parent, int style) {
        int start = text.length();
        addChildren(parent, style);
        Span span = new Span(start, text.length());
        styleOfTags = Style.PLAIN;
        endLine();
        return span;
    }

    private void addChildren(Node parent, int style) {
        for (Node child : parent.getChildren()) {
            addNode(child, style);
        }
    }

    private void addNode(Node node, int style) {
        if (node instanceof TextBase) {
            addChildren(node, style);
        } else if (node instanceof Emphasis) {
            addChildren(node, style | Style.ITALIC);
        } else if (node instanceof StrongEmphasis) {
            addChildren(node, style | Style.BOLD);
        } else if (node instanceof Strikethrough) {
            addChildren(node, style | Style.STRUCK);
        } else if (node instanceof Code code) {
            add(codeOf(code), style | Style.CODE);
        } else if (node instanceof Formulas.Formula) {
            add(node.getChars().toString().replaceAll("^\\$+|\\$+$", "").strip(), style | Style.FORMULA);
        } else if (node instanceof Image image) {
            addImage(image, style);
        } else if (node instanceof Link link) {
            addLink(link.getUrl().unescape(), () -> addChildren(link, style | Style.LINK));
        } else if (node instanceof AutoLink link) {
            addLink(link.getText().toString(), () -> add(link.getText().toString(), style | Style.LINK));
        } else if (node instanceof LinkRef link && link.isDefined()) {
            Reference reference = link.getReferenceNode(link.getDocument());
            addLink(reference.getUrl().unescape(), () -> addChildren(link, style | Style.LINK));
        } else if (node instanceof Footnote mark) {
            addLink("#" + FOOTNOTE + mark.getText(), () -> add("[" + mark.getText() + "]", Style.LINK | Style.ADDED));
        } else if (node instanceof HardLineBreak) {
            endLine();
        } else if (node instanceof SoftLineBreak) {
            add(" ", style);
        } else if (node instanceof HtmlInline) {
            addTag(node, style);
        } else {
            add(small(node.getChars().unescape()), style);
        }
    }

    private static String codeOf(Code code) {
        String text = code.getText().toString();
        boolean padded = text.startsWith(" ") && text.endsWith(" ") && !text.isBlank();
        String bare = padded ? text.substring(1, text.length() - 1) : text;
        return code.getAncestorOfType(TableCell.class) == null ? bare : bare.replace("\\|", "|");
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

    private void addImage(Image image, int style) {
        int start = text.length();
        String description = image.getText().unescape().strip();
        String address = image.getUrl().unescape();
        add(description.isEmpty() ? "[image]" : "[image: " + description + "]", style | Style.IMAGE);
        if (!inLink) {
            items.add(new Item(new Span(start, text.length()), "", address, null));
        } else if (imageInLink.isEmpty()) {
            imageInLink = address;
        }
    }

    /** Reads the few tags that the compiler writes. Any other is shown as the text that it is. */
    private void addTag(Node node, int style) {
        String tag = node.getChars().toString();
        String name = tag.replaceAll("[</> ]", "");
        boolean closes = tag.startsWith("</");
        Integer tagStyle = STYLE_TAGS.get(name);
        if (name.equals("br")) {
            endLine();
        } else if (tagStyle != null) {
            styleOfTags = closes ? styleOfTags & ~tagStyle : styleOfTags | tagStyle;
        } else if (!SMALL_SIGNS.containsKey(name)) {
            add(tag, style);
        } else if (closes) {
            add(closingBracket, style | Style.DIM | Style.ADDED);
            closingBracket = "";
        } else if (node.getNext() instanceof Text next) {
            String inside = next.getChars().unescape();
            if (inside.chars().allMatch(c -> SIGNS.indexOf(c) >= 0)) {
                smallSigns = SMALL_SIGNS.get(name);
            } else {
                boolean oneWord = inside.chars().allMatch(Character::isLetterOrDigit);
                add((name.equals("sup") ? "^" : "_") + (oneWord ? "" : "("), style | Style.DIM | Style.ADDED);
                closingBracket = oneWord ? "" : ")";
            }
        }
    }

    private String small(String piece) {
        String signs = smallSigns;
        smallSigns = null;
        if (signs == null) {
            return piece;
        }
        StringBuilder small = new StringBuilder();
        piece.chars().forEach(c -> small.append(signs.charAt(SIGNS.indexOf(c))));
        return small.toString();
    }
}
