package dev.mdb.compiler.internal.blocks;

import dev.mdb.bundle.Box;
import dev.mdb.compiler.internal.content.Span;
import dev.mdb.compiler.internal.content.SpanRun;
import dev.mdb.compiler.internal.data.Decorations;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.visibility.RemainingNodes;
import java.util.List;

/** Reads a diagram or a chart as one line: its name, and then its labels. Icons and logos leave nothing. */
final class Drawings {
    private static final int LEAST_WIDTH = 100;
    private static final int LEAST_HEIGHT = 30;
    private static final int LEAST_WORDS_OF_NAME = 3;
    private static final int LONGEST_LABEL = 200;

    private final Dom dom;
    private final RemainingNodes remaining;

    Drawings(Dom dom, RemainingNodes remaining) {
        this.dom = dom;
        this.remaining = remaining;
    }

    /** An element's width in pixels, by its box or else its attribute. */
    static int width(Dom dom, int node, int unknown) {
        Box box = dom.box(node);
        return box != null ? box.width() : stated(dom, node, "width", unknown);
    }

    /** An element's height in pixels, by its box or else its attribute. */
    static int height(Dom dom, int node, int unknown) {
        Box box = dom.box(node);
        return box != null ? box.height() : stated(dom, node, "height", unknown);
    }

    private static int stated(Dom dom, int node, String attribute, int unknown) {
        return dom.attribute(node, attribute).endsWith("%") ? unknown : dom.number(node, attribute, unknown);
    }

    /** Whether a drawing only frames HTML that is more than labels, as a slide does. */
    boolean holdsBlocks(int drawing) {
        return remaining.textLength(drawing) > 0
                && dom.find(
                                drawing,
                                at -> dom.headingLevel(at) > 0
                                        || dom.tag(at) == Tag.LI
                                        || dom.tag(at) == Tag.TABLE
                                        || dom.tag(at) == Tag.PRE
                                        || (dom.tag(at).isBlock() && remaining.textLength(at) > LONGEST_LABEL))
                        >= 0;
    }

    List<Span> read(int drawing, String name) {
        if (width(dom, drawing, LEAST_WIDTH) < LEAST_WIDTH || height(dom, drawing, LEAST_HEIGHT) < LEAST_HEIGHT) {
            return List.of();
        }
        boolean labelled = dom.tag(drawing) == Tag.SVG && remaining.textLength(drawing) > 0;
        SpanRun run = new SpanRun();
        // Most drawings with a word or two for a name are a brand's.
        boolean describes = !dom.attribute(drawing, "aria-hidden").equals("true")
                && (labelled
                        || dom.tag(drawing) == Tag.CANVAS
                        || ((Texts.words(name).size() >= LEAST_WORDS_OF_NAME
                                        || name.chars().anyMatch(c -> Texts.isUnspaced((char) c)))
                                && !Decorations.isNamedIn(
                                        name + " " + dom.classes(drawing).source())));
        if (describes) {
            run.text(name, 0, null, drawing, drawing);
        }
        if (labelled) {
            addLabels(drawing, run);
        }
        return run.finish();
    }

    private void addLabels(int drawing, SpanRun run) {
        String separator = run.isEmpty() ? "" : Character.isLetterOrDigit(run.lastChar()) ? ": " : " ";
        for (int label = drawing + 1; label < dom.end(drawing); label = dom.end(label)) {
            int before = -1;
            for (int at = label; at < dom.end(label); at++) {
                if (dom.tag(at) == Tag.TEXT && !remaining.isDropped(at) && (before >= 0 || remaining.hasText(at))) {
                    run.text(before < 0 ? separator : isSameLine(before, at) ? "" : " ", 0, null);
                    run.text(dom.tree().text(at), 0, null, at, at);
                    separator = " · ";
                    before = at;
                }
            }
        }
    }

    private boolean isSameLine(int before, int after) {
        Box left = dom.box(before);
        Box right = dom.box(after);
        return left != null && right != null && Math.abs((long) left.y() - right.y()) < left.height() / 2;
    }
}
