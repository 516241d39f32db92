package dev.mdb.compiler.internal.select;

import dev.mdb.bundle.Mark;
import dev.mdb.bundle.NodeTree;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.facts.Page;
import dev.mdb.compiler.internal.facts.Region;
import java.util.BitSet;

/** Chooses the leaves that are a page's main content. */
public final class Selection {
    private Selection() {}

    public static BitSet of(Page page) {
        Dom dom = page.dom();
        BitSet main = new BitSet();
        for (int i = 0; i < page.size(); i++) {
            boolean chosen = dom.bundle().hasSelection()
                    ? dom.closest(
                                    page.leaf(i).origin().first(),
                                    NodeTree.MAX_DEPTH,
                                    at -> dom.tree().hasMark(at, Mark.SELECTED))
                            >= 0
                    : page.region(i) == Region.CONTENT || i == page.title().leaf();
            main.set(i, chosen);
        }
        return main;
    }
}
