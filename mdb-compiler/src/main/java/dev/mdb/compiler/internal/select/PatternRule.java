package dev.mdb.compiler.internal.select;

import dev.mdb.compiler.internal.dom.Share;
import dev.mdb.compiler.internal.model.PageStructure;
import dev.mdb.compiler.internal.page.Page;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets the same line of repeated siblings, such as the price of each card in a row, stay or go in all of them. */
final class PatternRule {
    private static final int LEAST_SIBLINGS = 3;
    // More paragraphs than this in each are the running text of sections, which only look alike.
    private static final int MOST_LEAVES_IN_EACH = 3;
    // The model overrules the majority where it is this sure.
    private static final int SURELY_NOT = 30;
    private static final int SURELY = 700;

    private record Line(PageStructure.Family family, int group) {}

    private PatternRule() {}

    static void settle(Evidence evidence, BitSet main) {
        Page page = evidence.page();
        PageStructure structure = evidence.scores().structure();
        Map<Line, List<Integer>> lines = new HashMap<>();
        for (int leaf = 0; leaf < page.size(); leaf++) {
            int unit = structure.unit(leaf);
            if (unit > 0 && page.textLength(leaf) > 0) {
                lines.computeIfAbsent(
                                new Line(structure.family(unit), structure.group(leaf)), line -> new ArrayList<>())
                        .add(leaf);
            }
        }
        int[] probabilities = evidence.probabilities();
        lines.forEach((line, leaves) -> {
            long siblings = leaves.size() < LEAST_SIBLINGS
                    ? 0
                    : leaves.stream().mapToInt(structure::unit).distinct().count();
            if (siblings >= LEAST_SIBLINGS
                    && Share.overHalf(siblings, line.family().members())
                    && leaves.size() <= MOST_LEAVES_IN_EACH * siblings) {
                boolean stays = Share.atLeast(leaves.stream().filter(main::get).count(), leaves.size(), Share.THIRD);
                for (int leaf : leaves) {
                    main.set(
                            leaf,
                            stays
                                    ? main.get(leaf) || probabilities[leaf] >= SURELY_NOT
                                    : main.get(leaf) && probabilities[leaf] >= SURELY);
                }
            }
        });
    }
}
