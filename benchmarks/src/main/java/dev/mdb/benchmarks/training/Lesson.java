package dev.mdb.benchmarks.training;

import dev.mdb.compiler.internal.model.Features;
import dev.mdb.compiler.internal.model.Forest;
import dev.mdb.compiler.internal.model.Lexicon;
import dev.mdb.compiler.internal.model.Row;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** A page's features, and the leaves to learn from. */
final class Lesson {
    final Sample sample;
    final int[] leaves;
    /** By leaf. That of a leaf which the model is not asked about is empty. */
    final Row[] rows;

    private final Features features;

    /** The lesson for the first forest. */
    static Lesson first(Sample sample, List<Lexicon> lexicons) {
        Features features = new Features(sample.survey, lexicons);
        Row[] rows = new Row[sample.labels.length];
        Row empty = new Row();
        Arrays.setAll(rows, leaf -> features.isJudged(leaf) ? features.first(leaf, new Row()) : empty);
        return new Lesson(
                sample,
                features,
                rows,
                IntStream.of(sample.drawn).filter(features::isJudged).toArray());
    }

    private Lesson(Sample sample, Features features, Row[] rows, int[] leaves) {
        this.sample = sample;
        this.features = features;
        this.rows = rows;
        this.leaves = leaves;
    }

    /** The lesson for the second forest. It extends this one's rows, so this one is spent. */
    Lesson after(Forest first) {
        int[] chances = new int[rows.length];
        Arrays.setAll(chances, leaf -> features.isJudged(leaf) ? first.judge(rows[leaf]) : 0);
        int[] open = IntStream.of(leaves)
                .filter(leaf -> Features.isOpen(chances[leaf]))
                .toArray();
        ObjIntConsumer<Row> company = features.second(chances);
        IntStream.of(open).forEach(leaf -> company.accept(rows[leaf], leaf));
        return new Lesson(sample, features, rows, open);
    }
}
