package dev.mdb.compiler.internal.select;

import java.util.Arrays;
import java.util.BitSet;
import dev.mdb.compiler.internal.model.ContentModel;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.blocks.Leaf;
import dev.mdb.bundle.Mark;
import java.util.Objects;
import dev.mdb.compiler.internal.facts.Page;
import dev.mdb.compiler.internal.facts.Region;
/** Chooses the leaves that are a page's main content: by the model, and then by rules that keep structure whole. */
public final class Selection {
    // Below one half, since losing content costs a reader more than some extra text does.
    private static final int LEAST_CHANCE = Integer.getInteger("least", 400);
    // The model learnt from full pages. Where there is this little text, leaving any out saves nothing.
    private static final int SMALL_PAGE = 1_200;

    private final Page page;
    private final int[] chances;
    private final BitSet main = new BitSet();

    private Selection(Page page, int[] chances) {
        this.page = page;
        this.chances = chances;
    }

    public static BitSet of(Page page, ContentModel model) {
        return page.dom().bundle().hasSelection() ? marked(page) : of(page, model.chances(page));
    }

    /** Selects by each leaf's chance, in thousandths. */
    public static BitSet of(Page page, int[] chances) {
        Selection selection = new Selection(page, chances);
        selection.takeLikely();
        if (!Boolean.getBoolean("bare")) {
            selection.takePlainPage();
            selection.completeLists();
            selection.settleWordless();
            selection.settleHeadings();
        }
        if (page.title().leaf() >= 0) {
            selection.main.set(page.title().leaf());
        }
        return selection.main;
    }

    private static BitSet marked(Page page) {
        Dom dom = page.dom();
        BitSet inside = new BitSet();
        for (int node = 1; node < dom.size(); node++) {
            inside.set(node, inside.get(dom.parent(node)) || dom.tree().hasMark(node, Mark.SELECTED));
        }
        BitSet main = new BitSet();
        for (int i = 0; i < page.size(); i++) {
            main.set(i, inside.get(page.leaf(i).origin().first()));
        }
        return main;
    }

    /** The less sure the model is of the page as a whole, the less it takes for a leaf to be worth keeping. */
    private void takeLikely() {
        long expected = 0;
        for (int i = 0; i < chances.length; i++) {
            expected += (long) chances[i] * page.weight(i);
        }
        long least = LEAST_CHANCE / 2;
        for (int round = 0; round < 3; round++) {
            long kept = 0;
            long right = 0;
            for (int i = 0; i < chances.length; i++) {
                kept += chances[i] >= least ? 1000L * page.weight(i) : 0;
                right += chances[i] >= least ? (long) chances[i] * page.weight(i) : 0;
            }
            // The F1 to be expected at this cut.
            least = LEAST_CHANCE * 2 * right / Math.max(1, kept + expected);
        }
        for (int i = 0; i < chances.length; i++) {
            main.set(i, chances[i] >= (Boolean.getBoolean("fixed") ? LEAST_CHANCE : Math.max(1, least)));
        }
    }

    private void takePlainPage() {
        int weight = 0;
        for (int i = 0; i < page.size(); i++) {
            weight += page.weight(i);
        }
        for (int i = 0; weight <= SMALL_PAGE && i < page.size(); i++) {
            main.set(i, page.region(i) == Region.CONTENT);
        }
    }

    /** A list or quote of plain items goes by its majority. In a list of cards or posts, each leaf has its own merit. */
    private void completeLists() {
        int from = 0;
        while (from < page.size()) {
            int to = from + 1;
            int items = 1;
            for (; to < page.size() && page.leaf(from).isInBlockWith(page.leaf(to)); to++) {
                items += Objects.equals(page.leaf(to).nest(), page.leaf(to - 1).nest()) ? 0 : 1;
            }
            long kept = 0;
            long all = 0;
            for (int i = from; i < to; i++) {
                all += page.weight(i);
                kept += main.get(i) ? page.weight(i) : 0;
            }
            if (to - from > 1 && 2 * (to - from) <= 3 * items) {
                main.set(from, to, 3 * kept > all);
            }
            from = to;
        }
    }

    /** The training data has words only, so pictures and rules go with the text that is nearest in the tree. */
    private void settleWordless() {
        Dom dom = page.dom();
        int before = -1;
        int after = 0;
        for (int i = 0; i < page.size(); i++) {
            if (page.weight(i) > 0) {
                before = i;
                continue;
            }
            while (after < page.size() && (after <= i || page.weight(after) == 0)) {
                after++;
            }
            int node = page.leaf(i).origin().element();
            int up = before < 0 ? -1 : dom.commonAncestor(node, page.leaf(before).origin().element());
            int down = after == page.size() ? -1 : dom.commonAncestor(node, page.leaf(after).origin().element());
            boolean withBefore = up >= down && before >= 0 && (main.get(before) || before == page.title().leaf());
            boolean withAfter = down >= up && (main.get(after) || after == page.title().leaf());
            boolean between = before >= 0 && main.get(before) && main.get(after);
            main.set(i, page.region(i) == Region.CONTENT && (between || withBefore || withAfter || (up < 0 && down < 0)));
        }
    }

    /** A heading stays when the text right under it does, and goes when nothing in its section stays. */
    private void settleHeadings() {
        // For each level, whether anything was kept between here and the next heading of that level or above.
        boolean[] filled = new boolean[7];
        int nextText = -1;
        for (int i = page.size() - 1; i >= 0; i--) {
            Leaf leaf = page.leaf(i);
            if (leaf.isHeading() && page.weight(i) > 0) {
                boolean opens = nextText >= 0 && main.get(nextText) && page.region(i) == page.region(nextText);
                boolean standsAlone = page.linkWeight(i) > 0 || chances[i] >= 700;
                if (filled[leaf.level()] ? opens : !standsAlone && chances[i] < LEAST_CHANCE) {
                    main.set(i, filled[leaf.level()] || main.get(i));
                }
                Arrays.fill(filled, leaf.level(), filled.length, false);
                if (main.get(i)) {
                    Arrays.fill(filled, 0, leaf.level(), true);
                }
            } else if (main.get(i)) {
                Arrays.fill(filled, true);
            }
            nextText = page.weight(i) > 0 ? i : nextText;
        }
    }
}
