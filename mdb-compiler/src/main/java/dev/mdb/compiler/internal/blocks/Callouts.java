package dev.mdb.compiler.internal.blocks;

import dev.mdb.bundle.Box;
import dev.mdb.compiler.internal.content.Container;
import dev.mdb.compiler.internal.content.Leaf;
import dev.mdb.compiler.internal.content.Span;
import dev.mdb.compiler.internal.content.SpanRun;
import dev.mdb.compiler.internal.data.Clues;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Boxes;
import dev.mdb.compiler.internal.dom.Colors;
import dev.mdb.compiler.internal.dom.ComputedStyle;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.visibility.RemainingNodes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the boxes that set a note or a warning apart from the text around it. */
final class Callouts {
    private static final int LONGEST = 4_000;
    private static final int LONGEST_UNNAMED = 1_500;
    private static final int SHORTEST_PROSE = 30;
    private static final int LONGEST_TITLE = 80;
    private static final int SIBLINGS_TO_PROSE = 3;
    private static final int LEVELS_TO_BACKGROUND = 32;
    private static final int LEVELS_TO_TITLE = 2;
    private static final int THINNEST_BAR = 3;
    private static final WordSearch BOX_CLASS = WordList.CALLOUT_NAMES.search("(?i)(?:^|[ -])(?<!has-|no-)", "(?: |$)");
    private static final Set<String> KINDS = WordList.CALLOUT_KINDS.set();
    private static final Clues KIND_CLUES = WordList.CALLOUT_KINDS.clues();
    private static final Set<String> ROLES = Set.of("note", "alert", "doc-notice", "doc-tip");

    /** What a class list says. */
    private enum Naming {
        NOTHING,
        /** A word such as "note", which other things are called too. */
        KIND,
        BOX
    }

    private final Dom dom;
    private final RemainingNodes remaining;
    private final Map<String, Naming> namings = new HashMap<>();

    Callouts(Dom dom, RemainingNodes remaining) {
        this.dom = dom;
        this.remaining = remaining;
    }

    /** Whether an element that stands in this container is a callout. */
    boolean isCallout(int node, @Nullable Container around) {
        Tag tag = dom.tag(node);
        int length = remaining.textLength(node);
        if ((tag != Tag.DIV && tag != Tag.ASIDE && tag != Tag.SECTION && tag != Tag.P && tag != Tag.DETAILS)
                || length == 0
                || length > LONGEST
                || dom.style(node).isOutOfFlow()) {
            return false;
        }
        Naming naming = namings.computeIfAbsent(dom.classes(node).source(), Callouts::naming);
        if (around != null && around.kind() == Container.Kind.QUOTE) {
            // The parts of a callout are often named and painted like the whole.
            return naming == Naming.BOX
                    && remaining.textLength(dom.parent(node)) > length + LONGEST_TITLE
                    && holdsOnlyANote(node);
        }
        if (naming == Naming.BOX) {
            return holdsOnlyANote(node);
        }
        boolean stated = naming == Naming.KIND || ROLES.contains(dom.attribute(node, "role"));
        if (!stated
                && (length > LONGEST_UNNAMED
                        || length < SHORTEST_PROSE
                        || dom.style(node).floated
                        || tag == Tag.DETAILS)) {
            return false;
        }
        boolean painted = isPainted(node);
        if ((!stated && !painted && tag != Tag.ASIDE) || remaining.isMostlyLinks(node)) {
            return false;
        }
        boolean after = isBesideProse(node, dom::previousElement);
        boolean before = isBesideProse(node, dom::nextElement);
        boolean inText =
                (stated || painted) ? after || before || (stated && (painted || tag == Tag.DETAILS)) : after && before;
        return inText && holdsOnlyANote(node) && (stated || isProse(node));
    }

    private static Naming naming(String classes) {
        if (BOX_CLASS.isIn(classes)) {
            return Naming.BOX;
        }
        return KIND_CLUES.areIn(classes)
                        && Arrays.stream(Texts.lower(classes).split(" ", -1)).anyMatch(KINDS::contains)
                ? Naming.KIND
                : Naming.NOTHING;
    }

    /** Whether it has a bar down its side, or a colour of its own. */
    private boolean isPainted(int node) {
        ComputedStyle css = dom.style(node);
        if (css.startBorder >= THINNEST_BAR) {
            return true;
        }
        if (!hasBackground(node)) {
            return false;
        }
        int below = dom.closest(dom.parent(node), LEVELS_TO_BACKGROUND, this::hasBackground);
        long behind = below < 0 ? Colors.WHITE : Colors.over(dom.style(below).background, Colors.WHITE);
        return Colors.over(css.background, behind) != behind;
    }

    private boolean hasBackground(int node) {
        long background = dom.style(node).background;
        return background != Colors.UNKNOWN && Colors.alpha(background) > 0;
    }

    /** Whether a plain paragraph of the same column is near it on one side. */
    private boolean isBesideProse(int node, IntUnaryOperator neighbour) {
        Box box = dom.box(node);
        int at = neighbour.applyAsInt(node);
        for (int i = 0; i < SIBLINGS_TO_PROSE && at >= 0; i++, at = neighbour.applyAsInt(at)) {
            Box other = dom.box(at);
            if (dom.tag(at) == Tag.P
                    && remaining.textLength(at) >= SHORTEST_PROSE
                    && !remaining.isMostlyLinks(at)
                    && (box == null || other == null || Boxes.shareColumns(box, other))
                    && !isPainted(at)) {
                return true;
            }
        }
        return false;
    }

    /** A part of the page has sections, or fields to fill in. A promotion has a headline and a picture. */
    private boolean holdsOnlyANote(int node) {
        int headings = 0;
        boolean headline = false;
        boolean picture = false;
        for (int at = node + 1; at < dom.end(node); at++) {
            Tag tag = remaining.isDropped(at) ? Tag.TEXT : dom.tag(at);
            headings += tag.headingLevel() > 0 ? 1 : 0;
            headline |= tag == Tag.H2;
            picture |= tag == Tag.IMG;
            if (headings > 1
                    || tag == Tag.H1
                    || tag == Tag.ARTICLE
                    || tag == Tag.MAIN
                    || tag == Tag.NAV
                    || tag == Tag.FORM) {
                return false;
            }
        }
        return !(headline && picture);
    }

    /** The frame around a picture, a table, a quote, tabs or code is painted too. */
    private boolean isProse(int node) {
        int code = 0;
        boolean paragraph = false;
        for (int at = node + 1; at < dom.end(node); at++) {
            Tag tag = dom.tag(at);
            if (tag == Tag.IMG
                    || tag == Tag.TABLE
                    || tag == Tag.BLOCKQUOTE
                    || tag == Tag.FIGURE
                    || tag == Tag.IFRAME
                    || tag == Tag.INPUT
                    || dom.role(at) == Role.TAB
                    || dom.role(at) == Role.TABLE
                    || dom.style(at).grid) {
                return false;
            }
            boolean sample =
                    tag == Tag.TEXT && dom.style(at).spacing == ComputedStyle.Spacing.KEPT && dom.style(at).monospace;
            code += sample || tag == Tag.PRE ? 1 : 0;
            paragraph |= tag == Tag.P && remaining.textLength(at) >= SHORTEST_PROSE;
        }
        return (code == 0 || paragraph) && !dom.style(node).monospace && !dom.style(node).grid;
    }

    /** Makes the title of a callout a bold line. As a heading, it would also title the text after the box. */
    void markTitle(int callout, List<Leaf> inside) {
        if (inside.size() < 2) {
            return;
        }
        Leaf first = inside.get(0);
        if (first.isHeading()
                || (first.kind() == Leaf.Kind.PARAGRAPH
                        && first.text().length() <= LONGEST_TITLE
                        && isTitle(callout, first))) {
            inside.set(
                    0,
                    Leaf.of(
                            Leaf.Kind.PARAGRAPH,
                            SpanRun.rewrite(
                                    first.spans(),
                                    span -> span.kind() == Span.Kind.TEXT
                                            ? span.withStyle(span.style() | Span.BOLD)
                                            : span),
                            first.container(),
                            first.origin()));
        }
    }

    private boolean isTitle(int callout, Leaf leaf) {
        int last = leaf.origin().last();
        return last >= 0
                && ((dom.style(last).fontWeight >= ComputedStyle.LEAST_BOLD_WEIGHT
                                && dom.style(leaf.origin().first()).fontWeight >= ComputedStyle.LEAST_BOLD_WEIGHT)
                        || dom.closest(
                                        last,
                                        LEVELS_TO_TITLE,
                                        at -> at > callout
                                                && (dom.classes(at).has("title")
                                                        || dom.classes(at).has("heading")))
                                >= 0);
    }
}
