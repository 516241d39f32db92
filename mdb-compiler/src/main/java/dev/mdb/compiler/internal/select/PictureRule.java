package dev.mdb.compiler.internal.select;

import dev.mdb.compiler.internal.content.Leaf;
import dev.mdb.compiler.internal.content.Span;
import dev.mdb.compiler.internal.data.Decorations;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Urls;
import dev.mdb.compiler.internal.page.Page;
import dev.mdb.compiler.internal.page.Region;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides on leaves that have no words. The training data has words only, so these are rules. */
final class PictureRule {

    // What content systems add to the name of a file for each size that they make of it.
    private static final Pattern SIZE = Pattern.compile("[-_]\\d{2,4}x\\d{0,4}(?=[.@_])");
    private static final int LEAST_RUNNING_TEXT = 400;
    // More in a row, away from running text, are a gallery of views or colours. The first ones stand for it.
    private static final int MOST_IN_ROW = 3;
    private static final int LEVELS_TO_CAPTION = 2;

    private final Page page;
    private final Dom dom;
    private final BitSet main;
    private final Set<String> shown = new HashSet<>();
    private String lastAlt = "";
    private int lastPicture = -2;
    private int inRow;

    private PictureRule(Page page, BitSet main) {
        this.page = page;
        this.main = main;
        dom = page.dom();
    }

    /** Sets the bit of every wordless leaf, given those of the others. */
    static void settle(Evidence evidence, BitSet main) {
        Page page = evidence.page();
        PictureRule pictures = new PictureRule(page, main);
        int before = -1;
        int after = 0;
        for (int i = 0; i < page.size(); i++) {
            if (page.textLength(i) > 0) {
                before = i;
                continue;
            }
            while (after < page.size() && (after <= i || page.textLength(after) == 0)) {
                after++;
            }
            main.set(
                    i,
                    page.region(i) == Region.CONTENT
                            && isAmongContent(page, main, i, before, after)
                            && pictures.addsSomething(i, before, after));
        }
    }

    /** A picture goes with the text that is nearest to it in the tree. */
    static boolean isAmongContent(Page page, BitSet main, int leaf, int before, int after) {
        Dom dom = page.dom();
        int node = page.leaf(leaf).origin().element();
        int up = before < 0
                ? -1
                : dom.commonAncestor(node, page.leaf(before).origin().element());
        int down = after == page.size()
                ? -1
                : dom.commonAncestor(node, page.leaf(after).origin().element());
        return (up < 0 && down < 0) || (up >= down && main.get(before)) || (down >= up && main.get(after));
    }

    /** Not a copy, a logo, a decoration, or a thumbnail or banner that leads to another page. */
    private boolean addsSomething(int index, int before, int after) {
        Leaf leaf = page.leaf(index);
        Span picture = leaf.spans().stream()
                .filter(span -> span.kind() == Span.Kind.IMAGE)
                .findFirst()
                .orElse(null);
        if (picture == null) {
            return true;
        }
        if (!shown.add(SIZE.matcher(picture.target()).replaceAll(""))) {
            return false;
        }
        int node = leaf.origin().element();
        boolean captioned = after < page.size()
                && main.get(after)
                && dom.closest(
                                page.leaf(after).origin().element(),
                                LEVELS_TO_CAPTION,
                                at -> dom.tag(at) == Tag.FIGCAPTION && dom.contains(dom.parent(at), node))
                        >= 0;
        boolean inProse = isProseBeside(node, before) || isProseBeside(node, after);
        boolean sameAsLast = picture.text().equals(lastAlt) && lastPicture > before;
        inRow = (lastPicture > before ? inRow : 0)
                + (int) leaf.spans().stream()
                        .filter(span -> span.kind() == Span.Kind.IMAGE)
                        .count();
        lastAlt = picture.text();
        lastPicture = index;
        if (captioned) {
            return true;
        }
        boolean inTextBlock = dom.tag(node) == Tag.P || dom.tag(node) == Tag.FIGURE;
        if (inProse) {
            return inTextBlock || !(sameAsLast || isEmblem(picture));
        }
        return !sameAsLast
                && picture.anchor() == null
                && (inTextBlock || (inRow <= MOST_IN_ROW && !picture.text().isEmpty()))
                && !Urls.path(picture.target()).endsWith(".svg")
                && !isEmblem(picture);
    }

    private static boolean isEmblem(Span picture) {
        String path = Urls.path(picture.target());
        return Decorations.isNamedIn(path.substring(path.lastIndexOf('/') + 1) + " " + picture.text());
    }

    /** Whether the picture's block and a paragraph are children of one element that holds running text. */
    private boolean isProseBeside(int node, int other) {
        if (other < 0 || other == page.size() || !main.get(other)) {
            return false;
        }
        int block = page.leaf(other).origin().element();
        int shared = dom.commonAncestor(node, block);
        int levels = page.leaf(other).container() == null ? 1 : 2;
        return dom.depth(block) - dom.depth(shared) <= levels
                && page.remaining().textLength(shared) - page.remaining().linkLength(shared) >= LEAST_RUNNING_TEXT;
    }
}
