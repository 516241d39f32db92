package dev.mdb.compiler.internal.select;

import dev.mdb.compiler.internal.blocks.Leaf;
import dev.mdb.compiler.internal.facts.Page;
import dev.mdb.compiler.internal.shape.Story;
import java.util.BitSet;
import java.util.List;

/** Adjusts a selection to the stories that a page has. */
public final class Cards {
    private Cards() {}

    /** A card's details mean nothing without its title. */
    public static void keepTitles(Page page, List<Story> stories, BitSet main) {
        for (Story story : stories) {
            if (page.weight(main, story.from(), story.to()) > 0) {
                main.set(story.headline());
            }
        }
    }

    /** Above and below a feed, a line of short links is a menu, whatever markup it has. */
    public static void dropMenusAround(Page page, List<Story> stories, BitSet main) {
        int from = stories.get(0).from();
        int to = stories.get(stories.size() - 1).to();
        for (int i = main.nextSetBit(0); i >= 0; i = main.nextSetBit(i + 1)) {
            Leaf leaf = page.leaf(i);
            if ((i < from || i >= to)
                    && leaf.kind() == Leaf.Kind.PARAGRAPH
                    && 2 * page.linkWeight(i) > page.weight(i)
                    && page.linkWeight(i) < 14 * leaf.links().size()) {
                main.clear(i);
            }
        }
    }
}
