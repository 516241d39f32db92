package dev.mdb.benchmarks.training;

import dev.mdb.compiler.internal.model.Features;
import dev.mdb.compiler.internal.model.Forest;
import dev.mdb.compiler.internal.model.Lexicon;
import dev.mdb.compiler.internal.model.Table;
import java.util.List;
import java.util.stream.IntStream;

/** A page's features, and the leaves to learn from. */
final class Lesson {
    final Sample sample;
    final Table table;
    final int[] leaves;

    private final Features features;

    /** The lesson for the first forest. */
    static Lesson first(Sample sample, List<Lexicon> lexicons) {
        Features features = new Features(sample.survey, lexicons);
        Table table = new Table(sample.labels.length);
        features.fillFirst(table, allLeaves(sample));
        return new Lesson(sample, features, table, sample.drawn);
    }

    private Lesson(Sample sample, Features features, Table table, int[] leaves) {
        this.sample = sample;
        this.features = features;
        this.table = table;
        this.leaves = leaves;
    }

    /** The lesson for the second forest. It extends this one's table, so this one is spent. */
    Lesson after(Forest first) {
        int[] chances = new int[sample.labels.length];
        first.judge(table, allLeaves(sample), chances);
        int[] open = Features.open(leaves, chances);
        features.secondFiller(table, chances).accept(open);
        return new Lesson(sample, features, table, open);
    }

    private static int[] allLeaves(Sample sample) {
        return IntStream.range(0, sample.labels.length).toArray();
    }
}
