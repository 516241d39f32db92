package dev.mdb.benchmarks.training;

import dev.mdb.compiler.internal.model.ContentModel;
import dev.mdb.compiler.internal.model.Forest;
import dev.mdb.compiler.internal.model.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Fits the whole model. Each stage learns from what the one before says of sites that it has not seen. */
final class ModelTrainer {
    private static final int LEXICON_FOLDS = 4;
    private static final int FOREST_FOLDS = 3;
    // The share of pages that are shown as if in an unknown language.
    private static final int ONE_FOREIGN_IN = 8;
    private static final ForestTrainer FIRST = new ForestTrainer(48, 6, 0.18);
    private static final ForestTrainer SECOND = new ForestTrainer(240, 6, 0.06);

    private ModelTrainer() {}

    static ContentModel train(List<Sample> samples) {
        List<Lesson> lessons = new ArrayList<>();
        for (int fold = 0; fold < LEXICON_FOLDS; fold++) {
            Split split = Split.of(samples, fold, LEXICON_FOLDS, 1);
            List<Lexicon> lexicons = LexiconTrainer.train(split.seen());
            List<Lexicon> foreign = LexiconTrainer.withoutLanguage(lexicons);
            for (Sample sample : split.unseen()) {
                lessons.add(Lesson.first(sample, sample.truth.fold(ONE_FOREIGN_IN, 3) == 0 ? foreign : lexicons));
            }
        }
        Forest first = FIRST.train(lessons);
        List<Forest> blind = IntStream.range(0, FOREST_FOLDS)
                .mapToObj(fold -> FIRST.train(lessons.stream()
                        .filter(lesson -> lesson.sample.truth.fold(FOREST_FOLDS, 2) != fold)
                        .toList()))
                .toList();
        List<Lesson> again = lessons.stream()
                .map(lesson -> lesson.after(blind.get(lesson.sample.truth.fold(FOREST_FOLDS, 2))))
                .toList();
        return new ContentModel(LexiconTrainer.train(samples), first, SECOND.train(again));
    }
}
