package dev.mdb.compiler.internal.facts;

import dev.mdb.compiler.internal.blocks.Leaf;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Hint;
import dev.mdb.compiler.internal.dom.Ledger;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Tag;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The part of a page that its markup puts a block in. */
public enum Region {
    CONTENT,
    NAVIGATION,
    SIDEBAR,
    FOOTER;

    /** Returns the region of each leaf. */
    static Region[] of(Dom dom, Ledger ledger, List<Leaf> leaves) {
        Region[] ofNode = new Region[dom.size()];
        BitSet inSection = new BitSet();
        ofNode[0] = CONTENT;
        for (int node = 1; node < dom.size(); node++) {
            int parent = dom.parent(node);
            ofNode[node] = ofNode[parent];
            if (ofNode[node] == CONTENT && dom.tag(node) != Tag.TEXT && !ledger.isDropped(node)) {
                Role role = dom.role(node);
                inSection.set(
                        node,
                        inSection.get(parent)
                                || role == Role.MAIN
                                || role == Role.ARTICLE
                                || dom.tag(node) == Tag.SECTION
                                || dom.tag(node) == Tag.BLOCKQUOTE
                                || dom.tag(node) == Tag.FIGURE);
                Region region = stated(dom, ledger, node, inSection.get(parent));
                ofNode[node] = region == CONTENT || holdsContent(dom, ledger, node) ? CONTENT : region;
            }
        }
        Region[] regions = new Region[leaves.size()];
        Arrays.setAll(regions, i -> ofNode[leaves.get(i).origin().element()]);
        return regions;
    }

    private static Region stated(Dom dom, Ledger ledger, int node, boolean inSection) {
        boolean linked = 2 * ledger.linkWeight(node) > ledger.weight(node);
        return switch (dom.role(node)) {
            case NAVIGATION, MENU, SEARCH -> NAVIGATION;
            case BANNER ->
                inSection || (ledger.linkWeight(node) == 0 && ledger.weight(node) > 40) ? CONTENT : NAVIGATION;
            case CONTENTINFO -> inSection ? CONTENT : FOOTER;
            case COMPLEMENTARY -> inSection && !linked ? CONTENT : SIDEBAR;
            default -> {
                if (!dom.tag(node).isBlock() || dom.headingLevel(node) > 0 || (inSection && !linked)) {
                    yield CONTENT;
                }
                yield dom.suggests(node, Hint.FOOTER)
                        ? FOOTER
                        : dom.suggests(node, Hint.SIDEBAR)
                                ? SIDEBAR
                                : dom.suggests(node, Hint.NAVIGATION) && linked ? NAVIGATION : CONTENT;
            }
        };
    }

    /** Wrappers are named for what they leave room for ("has-sidebar"), and landmarks are left unclosed. */
    private static boolean holdsContent(Dom dom, Ledger ledger, int node) {
        long prose = (long) ledger.weight(node) - ledger.linkWeight(node);
        return dom.tag(node) == Tag.BODY
                || dom.tag(node) == Tag.HTML
                || (prose > 200 && 10 * prose > 7L * (ledger.weight(0) - ledger.linkWeight(0)))
                || wrapsMain(dom, ledger, node);
    }

    private static boolean wrapsMain(Dom dom, Ledger ledger, int node) {
        int main = dom.find(node, at -> dom.role(at) == Role.MAIN);
        return main >= 0
                && (2 * ledger.weight(node) > ledger.weight(0) || 2 * ledger.weight(main) > ledger.weight(node));
    }
}
