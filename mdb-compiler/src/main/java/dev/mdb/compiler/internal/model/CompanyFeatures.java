package dev.mdb.compiler.internal.model;

import dev.mdb.compiler.internal.facts.Page;
import dev.mdb.compiler.internal.facts.Region;
import java.util.Arrays;

/** Features of the company that a leaf keeps: its neighbours, section, ancestors, group and repeated unit. */
@SuppressWarnings("EnumOrdinal") // The trained model is tied to the order of these constants.
final class CompanyFeatures {
    private static final int ANCESTORS = 4;

    private final Survey survey;
    private final Skeleton skeleton;
    private final Verdicts verdicts;
    private final Sums mass;
    private final Sums declared;
    private final Sums repeated;
    private final long[] groupSizes;
    private final long[] groupMass;
    private final long[] groupLinks;
    private final long[] groupText;
    private final long[] groupDeclared;
    /** For each leaf, the worst that any heading whose section it is in says. */
    private final int[] worstHeading;

    private final long largestGroup;
    private long largestFamily;

    CompanyFeatures(Survey survey, TextFeatures text, Verdicts verdicts) {
        this.survey = survey;
        this.verdicts = verdicts;
        skeleton = survey.skeleton;
        mass = survey.mass;
        Page page = survey.page;
        declared = new Sums(page.size(), text::declared);
        repeated = new Sums(page.size(), text::repeated);
        groupSizes = skeleton.byGroup(leaf -> 1);
        groupMass = skeleton.byGroup(mass::at);
        groupLinks = skeleton.byGroup(survey.links::at);
        groupText = skeleton.byGroup(verdicts.text::at);
        groupDeclared = skeleton.byGroup(declared::at);
        largestGroup = Arrays.stream(groupMass).max().orElse(0);
        worstHeading = new int[page.size()];
        int[] open = new int[7];
        for (int leaf = 0; leaf < page.size(); leaf++) {
            if (page.leaf(leaf).isHeading()) {
                int level = page.leaf(leaf).level();
                Arrays.fill(open, level, open.length, Math.min(open[level - 1], verdicts.heading(leaf)));
            }
            worstHeading[leaf] = open[6];
            if (skeleton.unit(leaf) > 0 && page.region(leaf) == Region.CONTENT) {
                Skeleton.Family family = skeleton.family(skeleton.unit(leaf));
                largestFamily = Math.max(largestFamily, mass.over(family.from, family.to));
            }
        }
    }

    void describe(int leaf, Row row) {
        row.share(declared.at(leaf), mass.at(leaf));
        describeNeighbour(leaf - 1, leaf, row);
        describeNeighbour(leaf + 1, leaf, row);
        describeRun(leaf - 5, leaf, row);
        describeRun(leaf + 1, leaf + 6, row);
        int heading = skeleton.heading(leaf);
        describeRun(heading, skeleton.sectionEnd(leaf), row);
        row.put(leaf - heading);
        row.put(heading < 0 ? 0 : survey.page.leaf(heading).level());
        row.put(heading >= 0 && survey.links.at(heading) > 0);
        row.put(worstHeading[leaf]);
        int node = skeleton.home(leaf);
        for (int level = 0; level < ANCESTORS; level++) {
            node = skeleton.wider(node);
            describeAncestor(leaf, skeleton.from(node), skeleton.to(node), row);
        }
        describeGroup(skeleton.group(leaf), row);
        describeUnit(leaf, row);
        row.put(survey.prose.total());
        row.share(survey.prose.total(), mass.total());
        row.put(survey.prices.total());
        row.put(declared.total());
    }

    private void describeNeighbour(int other, int leaf, Row row) {
        if (other < 0 || other == survey.page.size()) {
            row.absent(5);
            return;
        }
        row.put(mass.at(other));
        row.share(survey.links.at(other), mass.at(other));
        row.put(survey.page.leaf(other).kind().ordinal());
        row.put(verdicts.text(other));
        row.put(skeleton.group(other) == skeleton.group(leaf));
    }

    private void describeRun(int from, int to, Row row) {
        long all = mass.within(from, to);
        row.put(survey.prose.within(from, to));
        row.share(survey.links.within(from, to), all);
        row.mean(verdicts.text.within(from, to), all);
    }

    private void describeAncestor(int leaf, int from, int to, Row row) {
        long all = mass.over(from, to);
        row.mean(all, to - from);
        row.share(all, mass.total());
        row.share(survey.links.over(from, to), all);
        row.share(survey.prose.over(from, to), survey.prose.total());
        row.mean(verdicts.text.over(from, to), all);
        row.share(declared.over(from, to), declared.total());
        row.share(repeated.over(from, to), all);
        row.share(mass.over(from, leaf), all);
    }

    private void describeGroup(int group, Row row) {
        row.put(groupSizes[group]);
        row.mean(groupMass[group], groupSizes[group]);
        row.share(groupMass[group], mass.total());
        row.share(groupMass[group], largestGroup);
        row.share(groupLinks[group], groupMass[group]);
        row.mean(groupText[group], groupMass[group]);
        row.share(groupDeclared[group], declared.total());
    }

    private void describeUnit(int leaf, Row row) {
        int unit = skeleton.unit(leaf);
        if (unit == 0) {
            row.absent(9);
            return;
        }
        Skeleton.Family family = skeleton.family(unit);
        long all = mass.over(family.from, family.to);
        row.put(family.members);
        row.put(skeleton.rank(unit));
        row.put(leaf - skeleton.from(unit));
        row.mean(all, family.members);
        row.share(all, largestFamily);
        row.share(all, mass.total());
        row.share(survey.links.over(family.from, family.to), all);
        row.share(survey.prices.over(family.from, family.to), family.members);
        row.share(survey.images.over(family.from, family.to), family.members);
    }
}
