package dev.mdb.compiler.internal.model;

import dev.mdb.compiler.internal.facts.Page;
import dev.mdb.compiler.internal.facts.Region;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Builds the rows that the two forests read. */
public final class Features {
    private static final int LEAST_OPEN_CHANCE = 40;
    private static final int MOST_OPEN_CHANCE = 930;
    private static final int LONGEST_MENU_ITEM = 40;

    private final Survey survey;
    private final TextFeatures text;
    private final PlaceFeatures place;
    private final Verdicts verdicts;
    private final CompanyFeatures company;

    public Features(Survey survey, List<Lexicon> lexicons) {
        this.survey = survey;
        text = new TextFeatures(survey);
        place = new PlaceFeatures(survey);
        verdicts = new Verdicts(survey, lexicons);
        company = new CompanyFeatures(survey, text, verdicts);
    }

    /** Whether the model is asked about a leaf. Half of a page's leaves are pictures and menu items, which need no asking. */
    public boolean isJudged(int leaf) {
        Page page = survey.page;
        int weight = page.weight(leaf);
        Region region = page.region(leaf);
        boolean menu = (region == Region.NAVIGATION || region == Region.FOOTER)
                && page.linkWeight(leaf) == weight
                && weight <= LONGEST_MENU_ITEM;
        return weight > 0 && !menu;
    }

    /** Fills the row with what the page and the lexicons say of a leaf, and returns it. */
    public Row first(int leaf, Row row) {
        row.clear();
        text.describe(leaf, row);
        place.describe(leaf, row);
        verdicts.describe(leaf, row);
        company.describe(leaf, row);
        return row;
    }

    /** Whether this chance from the first forest leaves doubt. Only then is a leaf judged again. */
    public static boolean isOpen(int chance) {
        return chance >= LEAST_OPEN_CHANCE && chance <= MOST_OPEN_CHANCE;
    }

    /** Returns what adds to a leaf's row what the first forest made of its company and of the page. */
    public ObjIntConsumer<Row> second(int[] chances) {
        Skeleton skeleton = survey.skeleton;
        Sums mass = survey.mass;
        Sums expected = new Sums(chances.length, leaf -> chances[leaf] * mass.at(leaf));
        long[] groupExpected = skeleton.byGroup(expected::at);
        long[] groupMass = skeleton.byGroup(mass::at);
        return (row, leaf) -> {
            row.put(chances[leaf]);
            for (int reach = 1; reach <= 16; reach *= 4) {
                row.mean(expected.within(leaf - reach, leaf), mass.within(leaf - reach, leaf));
                row.mean(expected.within(leaf + 1, leaf + 1 + reach), mass.within(leaf + 1, leaf + 1 + reach));
            }
            int node = skeleton.home(leaf);
            for (int level = 0; level < 4; level++) {
                node = skeleton.wider(node);
                long inside = expected.over(skeleton.from(node), skeleton.to(node));
                row.mean(inside, mass.over(skeleton.from(node), skeleton.to(node)));
                row.share(inside, expected.total());
            }
            row.mean(
                    expected.within(skeleton.heading(leaf), skeleton.sectionEnd(leaf)),
                    mass.within(skeleton.heading(leaf), skeleton.sectionEnd(leaf)));
            row.mean(groupExpected[skeleton.group(leaf)], groupMass[skeleton.group(leaf)]);
            row.share(groupExpected[skeleton.group(leaf)], expected.total());
            row.share(expected.over(0, leaf), expected.total());
            row.put(expected.total() / 1000);
        };
    }
}
