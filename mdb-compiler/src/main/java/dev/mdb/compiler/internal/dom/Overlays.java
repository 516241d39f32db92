package dev.mdb.compiler.internal.dom;

import dev.mdb.Omission.Reason;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.Mark;
import java.util.regex.Pattern;

/** Drops consent dialogs, banners and whatever else lies over the page rather than in it. */
final class Overlays {
    private static final Pattern ABOUT_CONSENT =
            Pattern.compile("cookie|consent|privacy|datenschutz|confidentialit|privacidad|tracking|クッキー");
    private static final Pattern ANSWER = Pattern.compile(
            "\\b(accept|agree|allow|reject|decline|got it|ok\\b|i understand|akzeptieren|zustimmen|ablehnen|aceptar|accetta|aceitar|akkoord)|同意");
    // Each fixed box is compared with all the page's text, so their number is bounded.
    private static final int MAX_STACKING_TESTS = 200;

    private final Dom dom;
    private final Ledger ledger;
    private final Box viewport;
    private int stackingTests;

    private Overlays(Dom dom, Ledger ledger, Box viewport) {
        this.dom = dom;
        this.ledger = ledger;
        this.viewport = viewport;
    }

    static void drop(Dom dom, Ledger ledger, Box viewport) {
        Overlays overlays = new Overlays(dom, ledger, viewport);
        int node = 1;
        while (node < dom.size()) {
            boolean overlay = !ledger.isDropped(node) && dom.tag(node) != Tag.TEXT && overlays.isOverlay(node);
            if (overlay) {
                ledger.drop(node, Reason.OVERLAY);
            }
            node = overlay || ledger.isDropped(node) ? dom.end(node) : node + 1;
        }
    }

    private boolean isOverlay(int node) {
        int weight = ledger.weight(node);
        // With nothing else to read, it is the page.
        if (weight == 0 || weight == ledger.weight(0) || dom.tree().hasMark(node, Mark.SELECTED)) {
            return false;
        }
        Look look = dom.look(node);
        if (dom.role(node) == Role.DIALOG) {
            return !holdsPage(node) || asksForConsent(node);
        }
        if (dom.suggests(node, Hint.CONSENT) && dom.tag(node).isBlock() && !holdsPage(node) && asksForConsent(node)) {
            return true;
        }
        if (look.position != Look.Position.FIXED
                && look.position != Look.Position.STICKY
                && look.position != Look.Position.ABSOLUTE) {
            return false;
        }
        Box box = dom.box(node);
        if (box == null || holdsPage(node)) {
            return false;
        }
        if (look.position != Look.Position.FIXED) {
            boolean covering = look.position == Look.Position.ABSOLUTE
                    && (dom.suggests(node, Hint.POPUP) || isOpaqueSheet(node, box));
            return asksForConsent(node) || (covering && liesOverText(node, box, false));
        }
        if (asksForConsent(node)) {
            return true;
        }
        // A fixed header or side bar is navigation, and becomes a link list.
        boolean navigation = 2 * ledger.linkWeight(node) > weight
                || dom.role(node) == Role.NAVIGATION
                || dom.role(node) == Role.BANNER;
        boolean mostOfTheText = weight > 1500 && 3L * weight > 2L * ledger.weight(0);
        return !navigation && !mostOfTheText && liesOverText(node, box, true);
    }

    private boolean isOpaqueSheet(int node, Box box) {
        return Colors.alpha(dom.look(node).background) > 0
                && box.width() >= viewport.width() * 0.9
                && box.height() >= viewport.height() * 0.9;
    }

    private boolean holdsPage(int node) {
        boolean most = 2L * ledger.weight(node) > ledger.weight(0);
        return most
                && (dom.role(node) == Role.MAIN
                        || dom.tag(node) == Tag.BODY
                        || dom.find(
                                        node,
                                        at -> !ledger.isDropped(at)
                                                && (dom.role(at) == Role.MAIN
                                                        || dom.role(at) == Role.ARTICLE
                                                        || dom.tag(at) == Tag.H1))
                                >= 0);
    }

    private boolean asksForConsent(int node) {
        if (ledger.weight(node) > 20_000 || ledger.weight(node) < 30) {
            return false;
        }
        boolean answerable = dom.find(
                        node,
                        at -> (dom.role(at) == Role.BUTTON || dom.tag(at) == Tag.A)
                                && ledger.weight(at) < 40
                                && ANSWER.matcher(Texts.lower(ledger.text(at))).find())
                >= 0;
        return answerable
                && ABOUT_CONSENT.matcher(Texts.lower(ledger.text(node))).find();
    }

    /** Whether other text is painted under the box: now, or, for a fixed box, once the page is scrolled. */
    private boolean liesOverText(int node, Box box, boolean fixed) {
        if (stackingTests++ >= MAX_STACKING_TESTS) {
            return false;
        }
        int order = dom.tree().paintOrder(node);
        for (int other = 1; other < dom.size(); other++) {
            if (ledger.hasText(other)
                    && !ledger.isDropped(other)
                    && !dom.contains(node, other)
                    && dom.tree().paintOrder(other) <= order) {
                Box text = dom.box(other);
                if (text != null
                        && (fixed ? Boxes.shareColumns(box, text) || isInCorner(box) : Boxes.overlap(box, text))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Chat bubbles and toasts float beside the column of text. */
    private boolean isInCorner(Box box) {
        return box.y() > viewport.height() / 2;
    }
}
