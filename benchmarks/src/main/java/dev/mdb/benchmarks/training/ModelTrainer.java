package dev.mdb.benchmarks.training;

import dev.mdb.compiler.internal.model.ContentModel;
import dev.mdb.compiler.internal.model.Features;
import dev.mdb.compiler.internal.model.Forest;
import dev.mdb.compiler.internal.model.Lexicon;
import dev.mdb.compiler.internal.model.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Fits the whole model. Each stage learns from what the one before says of sites that it has not seen. */
final class ModelTrainer {
    private static final int LEXICON_FOLDS = 4;
    private static final int FOREST_FOLDS = 3;
    // The share of pages that are shown as if in an unknown language.
    private static final int ONE_FOREIGN_IN = 8;
    private static final ForestTrainer FIRST = new ForestTrainer(
            Integer.getInteger("t1", 60), Integer.getInteger("d1", 6), Integer.getInteger("r1", 15) / 100.0);
    private static final ForestTrainer SECOND = new ForestTrainer(
            Integer.getInteger("t2", 120), Integer.getInteger("d2", 6), Integer.getInteger("r2", 7) / 100.0);

    private ModelTrainer() {}

    static ContentModel train(List<Sample> samples) {
        Map<Sample, Table> first = new HashMap<>();
        for (int fold = 0; fold < LEXICON_FOLDS; fold++) {
            Split split = Split.of(samples, fold, LEXICON_FOLDS, 1);
            List<Lexicon> lexicons = LexiconTrainer.train(split.seen());
            List<Lexicon> foreign = LexiconTrainer.withoutLanguage(lexicons);
            for (Sample sample : split.unseen()) {
                first.put(
                        sample,
                        Features.first(sample.survey, sample.fold(ONE_FOREIGN_IN, 3) == 0 ? foreign : lexicons));
            }
        }
        Function<Sample, Table> firstOf = sample -> Objects.requireNonNull(first.get(sample));
        Map<Sample, Table> second = new HashMap<>();
        for (int fold = 0; fold < FOREST_FOLDS; fold++) {
            Split split = Split.of(samples, fold, FOREST_FOLDS, 2);
            Forest forest = FIRST.train(split.seen(), firstOf);
            for (Sample sample : split.unseen()) {
                Table table = firstOf.apply(sample);
                second.put(sample, Features.second(sample.survey, table, forest.chances(table)));
            }
        }
        return new ContentModel(
                LexiconTrainer.train(samples),
                FIRST.train(samples, firstOf),
                SECOND.train(samples, sample -> Objects.requireNonNull(second.get(sample))));
    }
}
