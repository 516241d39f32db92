package dev.mdb.benchmarks.training;

import dev.mdb.compiler.internal.model.Features;
import dev.mdb.compiler.internal.model.Forest;
import dev.mdb.compiler.internal.model.Table;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A page's features, and the leaves to learn from. */
final class Lesson {
    final Sample sample;
    final Table table;
    final int[] leaves;

    Lesson(Sample sample, Table table, int[] leaves) {
        this.sample = sample;
        this.table = table;
        this.leaves = leaves;
    }

    /** The lesson for the second forest. It extends this one's table, so this one is spent. */
    Lesson after(Forest first) {
        int[] chances = new int[sample.labels.length];
        first.judge(table, sample.survey.allLeaves(), chances);
        int[] open = Features.addSecond(sample.survey, table, chances);
        return new Lesson(
                sample,
                table,
                IntStream.of(leaves)
                        .filter(leaf -> Arrays.binarySearch(open, leaf) >= 0)
                        .toArray());
    }
}
