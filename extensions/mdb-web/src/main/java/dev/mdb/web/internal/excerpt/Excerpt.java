package dev.mdb.web.internal.excerpt;

import dev.mdb.Block;
import dev.mdb.Document;
import dev.mdb.Omission;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.Mark;
import dev.mdb.bundle.NodeTree;
import dev.mdb.spi.ImageRules;
import dev.mdb.web.internal.Trees;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import okhttp3.HttpUrl;

/** Copies the main content of a page into another tree, so that the compiler can write it again in new company. */
public final class Excerpt {
    // The compiler reads these whole, empty cells and hidden sources included.
    private static final Set<String> WHOLE = Set.of("table", "pre", "math", "picture");
    private static final Set<String> ADDRESSES =
            Set.of("href", "src", "poster", "data-src", "data-lazy-src", "data-original");

    private final Bundle page;
    private final NodeTree tree;
    private final BitSet shown = new BitSet();
    private final BitSet omitted = new BitSet();
    private final int titleText;

    /** {@code main} is the page, compiled with the scope {@code MAIN}. */
    public Excerpt(Bundle page, Document main) {
        this.page = page;
        this.tree = page.tree();
        this.titleText = main.blocks().stream()
                .limit(1)
                .filter(block -> block.kind() == Block.Kind.HEADING)
                .mapToInt(Block::firstNode)
                .findFirst()
                .orElse(-1);
        for (Block block : main.blocks()) {
            if (block.firstNode() >= 0) {
                shown.set(block.firstNode(), tree.end(block.lastNode()));
            }
        }
        for (Omission omission : main.omissions()) {
            // A control, or the source of a formula, is needed to read what is around it, and is left out again.
            if (omission.reason() != Omission.Reason.CONTROL && omission.reason() != Omission.Reason.DUPLICATE) {
                omitted.set(omission.firstNode(), omission.lastNode() + 1);
            } else if (omission.reason() == Omission.Reason.DUPLICATE) {
                shown.set(omission.firstNode(), omission.lastNode() + 1);
            }
        }
    }

    /** Whether the node is the heading that shows the page's title. */
    public boolean isTitle(int node) {
        return titleText >= node && titleText < tree.end(node) && tree.tag(node).matches("h[1-6]");
    }

    /** Whether the node is, or holds, part of the main content. */
    boolean shows(int node) {
        int next = shown.nextSetBit(node);
        return next >= 0 && next < tree.end(node);
    }

    /**
     * Appends the content, marked as selected.
     *
     * @param suffix is added to every id, so that the footnotes of two pages stay apart
     * @param down how far the boxes move, so that two pages do not cover each other
     * @param skipped the elements to leave out
     */
    public void copyTo(NodeTree.Builder out, String suffix, int down, IntPredicate skipped) {
        out.open("div").mark(Mark.SELECTED);
        Deque<Integer> open = new ArrayDeque<>();
        int wholeUntil = 0;
        int node = 1;
        while (node < tree.size()) {
            while (!open.isEmpty() && tree.end(open.peek()) <= node) {
                open.pop();
                out.close();
            }
            if (tree.isText(node)) {
                if (tree.text(node).isBlank() || ((node < wholeUntil || shown.get(node)) && !omitted.get(node))) {
                    describe(node, out.text(tree.text(node)), down);
                }
                node++;
            } else if (skipped.test(node) || !(node < wholeUntil || shows(node) || isFiller(node))) {
                node = tree.end(node);
            } else {
                wholeUntil = WHOLE.contains(tree.tag(node)) ? Math.max(wholeUntil, tree.end(node)) : wholeUntil;
                openCopy(node, out, suffix);
                describe(node, out, down);
                open.push(node++);
            }
        }
        open.forEach(element -> out.close());
        out.close();
    }

    /** Appends the page's head, less the links to other pages of its series. */
    public static void copyHead(NodeTree tree, NodeTree.Builder out) {
        out.open("head");
        Trees.within(tree, 0)
                .filter(node -> tree.tag(node).matches("meta|link")
                        ? !Trees.attribute(tree, node, "rel").contains("next")
                        : Trees.attribute(tree, node, "type").startsWith("application/ld+json"))
                .forEach(node -> {
                    out.open(tree.tag(node)).notRendered();
                    for (int i = 0; i < tree.attributeCount(node); i++) {
                        out.attribute(tree.attributeName(node, i), tree.attributeValue(node, i));
                    }
                    Trees.children(tree, node).filter(tree::isText).forEach(text -> out.text(tree.text(text)));
                    out.close();
                });
        out.close();
    }

    // These hold no text, but shape what is beside them.
    private boolean isFiller(int node) {
        return tree.tag(node).equals("br")
                || Trees.attribute(tree, node, "type").equals("checkbox");
    }

    private void openCopy(int node, NodeTree.Builder out, String suffix) {
        out.open(tree.tag(node).matches("html|body") ? "div" : tree.tag(node));
        for (int i = 0; i < tree.attributeCount(node); i++) {
            String name = tree.attributeName(node, i);
            String value = tree.attributeValue(node, i);
            if (name.equals("id") || (name.equals("href") && value.startsWith("#"))) {
                value += suffix;
            } else if (ADDRESSES.contains(name) && !suffix.isEmpty()) {
                value = absolute(node, value);
            } else if (name.endsWith("srcset") && !suffix.isEmpty()) {
                value = absolute(node, ImageRules.largest(value));
            }
            out.attribute(name, value);
        }
    }

    private String absolute(int node, String reference) {
        return Trees.resolve(page, node, reference).map(HttpUrl::toString).orElse(reference);
    }

    private void describe(int node, NodeTree.Builder out, int down) {
        if (tree.styleIndex(node) >= 0) {
            out.style(tree.styles().get(tree.styleIndex(node)));
        }
        tree.box(node).ifPresent(box -> out.box(box.x(), box.y() + down, box.width(), box.height()));
        out.paintOrder(tree.paintOrder(node));
        if (!tree.isRendered(node)) {
            out.notRendered();
        }
        for (Mark mark : List.of(Mark.POLICY, Mark.EXCLUDED)) {
            if (tree.hasMark(node, mark)) {
                out.mark(mark);
            }
        }
    }
}
