package dev.mdb.compiler.internal.model;

import java.util.List;
import java.util.stream.IntStream;

/** Builds the table that the two forests read. */
public final class Features {
    private static final int LEAST_OPEN_CHANCE = 25;

    private Features() {}

    /** What the page and the lexicons say of each leaf. */
    public static Table first(Survey survey, List<Lexicon> lexicons) {
        TextFeatures text = new TextFeatures(survey);
        PlaceFeatures place = new PlaceFeatures(survey);
        Verdicts verdicts = new Verdicts(survey, lexicons);
        CompanyFeatures company = new CompanyFeatures(survey, text, verdicts);
        Table table = new Table(survey.page.size());
        table.extend(survey.allLeaves(), (leaf, row) -> {
            text.describe(leaf, row);
            place.describe(leaf, row);
            verdicts.describe(leaf, row);
            company.describe(leaf, row);
        });
        return table;
    }

    /**
     * Adds what the first forest made of each leaf's company and of the whole page. Returns the leaves that it was added
     * for: those that still have some chance.
     */
    public static int[] addSecond(Survey survey, Table table, int[] chances) {
        int[] open = IntStream.range(0, chances.length)
                .filter(leaf -> chances[leaf] >= LEAST_OPEN_CHANCE)
                .toArray();
        Skeleton skeleton = survey.skeleton;
        Sums mass = survey.mass;
        Sums expected = new Sums(chances.length, leaf -> chances[leaf] * mass.at(leaf));
        long[] groupExpected = skeleton.byGroup(expected::at);
        long[] groupMass = skeleton.byGroup(mass::at);
        table.extend(open, (leaf, row) -> {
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
        });
        return open;
    }
}
