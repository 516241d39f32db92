package dev.mdb.compiler.internal.dom;

import dev.mdb.Omission.Reason;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.Mark;
import org.jspecify.annotations.Nullable;

/**
 * Drops what no person can see, since that is where text aimed at language models is planted, and what selectors
 * marked. What a person can open stays.
 */
public final class Visibility {
    private static final float LEAST_OPACITY = 0.05f;
    private static final float LEAST_FONT_SIZE = 3.5f;
    private static final Box DEFAULT_VIEWPORT = Box.of(0, 0, 1280, 900);

    /** How a subtree is judged. */
    private enum Mode {
        AS_SHOWN,
        /** Shown once it is scrolled to or the page has started: laid out, but not yet painted. */
        PENDING,
        /** Shown once a person opens it, so its present layout says nothing. */
        OPENED
    }

    private final Dom dom;
    private final Ledger ledger;
    private final Openables openables;
    private final Curtains curtains;
    private final Backdrops backdrops;
    private final Clips clips;
    private final Box viewport;
    private final Mode[] modes;
    private final float[] opacities;

    private Visibility(Dom dom, Ledger ledger) {
        this.dom = dom;
        this.ledger = ledger;
        viewport = dom.bundle().viewport().orElse(DEFAULT_VIEWPORT);
        openables = new Openables(dom);
        curtains = new Curtains(dom, ledger);
        backdrops = new Backdrops(dom);
        clips = new Clips(dom, viewport);
        modes = new Mode[dom.size()];
        opacities = new float[dom.size()];
    }

    /** Returns the ledger of a page, with everything dropped that is not visible content. */
    public static Ledger judge(Dom dom) {
        Ledger ledger = new Ledger(dom);
        Visibility visibility = new Visibility(dom, ledger);
        visibility.dropUnseen();
        ledger.recount();
        Overlays.drop(dom, ledger, visibility.viewport);
        ledger.recount();
        Controls.drop(dom, ledger);
        ledger.recount();
        return ledger;
    }

    /** Whether the element holds one formula, of which the picture and the source are two copies. */
    public static boolean isFormula(Dom dom, int node) {
        return switch (dom.tag(node)) {
            case MATH, MJX_CONTAINER -> true;
            case SCRIPT -> dom.attribute(node, "type").startsWith("math/tex");
            case SPAN, DIV ->
                dom.suggests(node, Hint.FORMULA)
                        && isFormulaClass(dom.classes(node).source());
            default -> false;
        };
    }

    private static boolean isFormulaClass(String classes) {
        return classes.equals("katex")
                || classes.startsWith("katex ")
                || classes.startsWith("mwe-math-element")
                || (classes.contains("MathJax") && !classes.contains("gnore") && !classes.contains("rocess"));
    }

    private void dropUnseen() {
        modes[0] = Mode.AS_SHOWN;
        opacities[0] = 1;
        int node = 1;
        while (node < dom.size()) {
            modes[node] = modes[dom.parent(node)];
            Reason reason = reasonToDrop(node);
            if (reason != null) {
                ledger.drop(node, reason);
            }
            node = reason != null || isFormula(dom, node) ? dom.end(node) : node + 1;
        }
    }

    private @Nullable Reason reasonToDrop(int node) {
        if (dom.tree().hasMark(node, Mark.POLICY)) {
            return Reason.POLICY;
        }
        if (dom.tree().hasMark(node, Mark.EXCLUDED)) {
            return Reason.EXCLUDED;
        }
        Tag tag = dom.tag(node);
        if (tag.isNeverShown()) {
            return isFormula(dom, node) && !isInHead(node) ? null : Reason.HIDDEN;
        }
        return (tag == Tag.TEXT ? isTextSeen(node) : isElementSeen(node)) ? null : Reason.HIDDEN;
    }

    private boolean isInHead(int node) {
        return dom.tag(dom.parent(node)) == Tag.HEAD;
    }

    private boolean isElementSeen(int node) {
        Look look = dom.look(node);
        int parent = dom.parent(node);
        opacities[node] = opacities[parent] * look.opacity;
        if (modes[node] == Mode.OPENED) {
            return !looksHiddenByMarkup(node) || openables.canOpen(node) || curtains.hides(node);
        }
        clips.enter(node);
        boolean absent = !dom.tree().isRendered(node)
                || look.display == Look.Display.NONE
                || (look.display == Look.Display.UNKNOWN && dom.has(node, "hidden"));
        boolean unpainted = opacities[node] < LEAST_OPACITY || (look.invisible && !dom.look(parent).invisible);
        if (absent || unpainted || look.clippedAway || clips.isShut(node)) {
            if (!absent && unpainted && (isPending(node) || curtains.hides(node))) {
                modes[node] = Mode.PENDING;
                opacities[node] = 1;
                return true;
            }
            if (openables.canOpen(node)
                    || curtains.hides(node)
                    || (absent && dom.tag(node) == Tag.BODY && !dom.isInFrame(node))) {
                modes[node] = Mode.OPENED;
                return !looksHiddenInsideDetails(node);
            }
            // Inside an invisible element, a child may still be made visible; each text is judged by its own style.
            return !absent
                    && opacities[node] >= LEAST_OPACITY
                    && !look.clippedAway
                    && !clips.isShut(node)
                    && !isContent(node);
        }
        if (isFormula(dom, node)) {
            return isPainted(node) && isLegible(node);
        }
        return !isContent(node) || (isPainted(node) && !clips.isOutOfSight(node));
    }

    /** Elements that show something without a text node. */
    private boolean isContent(int node) {
        return switch (dom.tag(node)) {
            case IMG, IFRAME, FRAME, HR, INPUT, SELECT, TEXTAREA -> true;
            default -> isFormula(dom, node);
        };
    }

    private boolean isTextSeen(int node) {
        if (modes[node] == Mode.OPENED || !ledger.hasText(node)) {
            return true;
        }
        if (!dom.tree().isRendered(node)) {
            return openables.isInClosedDetails(node);
        }
        return isPainted(node) && isLegible(node);
    }

    private boolean isPainted(int node) {
        return !dom.look(node).invisible || modes[node] == Mode.PENDING;
    }

    private boolean isLegible(int node) {
        float fontSize = dom.look(node).fontSize;
        if (fontSize >= 0 && fontSize < LEAST_FONT_SIZE) {
            return false;
        }
        Box box = dom.box(node);
        if (box != null
                && dom.tag(node) == Tag.TEXT
                && (box.height() < LEAST_FONT_SIZE || (box.width() <= 0 && ledger.weight(node) > 2))) {
            return false;
        }
        return !clips.isOutOfSight(node) && !backdrops.hides(node);
    }

    /** Pages hide their whole body until scripts have run, and sections until they are scrolled into view. */
    private boolean isPending(int node) {
        if (dom.tag(node) == Tag.HTML || dom.tag(node) == Tag.BODY) {
            return !dom.isInFrame(node);
        }
        // A custom element is commonly hidden until a script defines it.
        if (dom.bundle().scriptsDisabled() && dom.tree().tag(node).contains("-")) {
            return true;
        }
        Look look = dom.look(node);
        Box box = dom.box(node);
        if (box == null || look.isOutOfFlow()) {
            return false;
        }
        boolean announced = dom.suggests(node, Hint.REVEAL) || dom.has(node, "data-aos") || dom.has(node, "data-w-id");
        return announced
                ? look.transformed || Boxes.bottom(box) > viewport.height()
                : look.transformed && box.y() > viewport.height();
    }

    /** Where nothing was laid out, markup is the only evidence. */
    private boolean looksHiddenByMarkup(int node) {
        Look look = dom.look(node);
        return dom.has(node, "hidden")
                || dom.suggests(node, Hint.SCREEN_READER)
                || dom.role(node) == Role.TOOLTIP
                || dom.role(node) == Role.DIALOG
                || dom.tag(node) == Tag.NOSCRIPT
                || look.clippedAway;
    }

    private boolean looksHiddenInsideDetails(int node) {
        return openables.isInClosedDetails(node) && looksHiddenByMarkup(node);
    }
}
