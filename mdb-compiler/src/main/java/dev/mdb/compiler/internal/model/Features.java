package dev.mdb.compiler.internal.model;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Builds the table that the two forests read. */
public final class Features {
    private static final int LEAST_OPEN_CHANCE = 25;

    private final Survey survey;
    private final TextFeatures text;
    private final PlaceFeatures place;
    private final Verdicts verdicts;
    private final CompanyFeatures company;
    private int firstWidth;

    public Features(Survey survey, List<Lexicon> lexicons) {
        this.survey = survey;
        text = new TextFeatures(survey);
        place = new PlaceFeatures(survey);
        verdicts = new Verdicts(survey, lexicons);
        company = new CompanyFeatures(survey, text, verdicts);
    }

    /** Writes what the page and the lexicons say of these leaves. */
    public void fillFirst(Table table, int[] leaves) {
        table.fill(leaves, 0, (leaf, row) -> {
            text.describe(leaf, row);
            place.describe(leaf, row);
            verdicts.describe(leaf, row);
            company.describe(leaf, row);
        });
        firstWidth = leaves.length == 0 ? firstWidth : table.width();
    }

    /** Those of the leaves that the first forest leaves some chance. Only they are judged again. */
    public static int[] open(int[] leaves, int[] chances) {
        return IntStream.of(leaves)
                .filter(leaf -> chances[leaf] >= LEAST_OPEN_CHANCE)
                .toArray();
    }

    /** Returns what adds to the rows of some leaves what the first forest made of their company and of the page. */
    public Consumer<int[]> secondFiller(Table table, int[] chances) {
        Skeleton skeleton = survey.skeleton;
        Sums mass = survey.mass;
        Sums expected = new Sums(chances.length, leaf -> chances[leaf] * mass.at(leaf));
        long[] groupExpected = skeleton.byGroup(expected::at);
        long[] groupMass = skeleton.byGroup(mass::at);
        return leaves -> table.fill(leaves, firstWidth, (leaf, row) -> {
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
    }
}
