package dev.mdb.benchmarks.training;

import java.util.List;

/** Samples parted by site into those to train on and those to try. */
record Split(List<Sample> seen, List<Sample> unseen) {
    static Split of(List<Sample> samples, int fold, int folds, int salt) {
        return new Split(
                samples.stream()
                        .filter(sample -> sample.truth.fold(folds, salt) != fold)
                        .toList(),
                samples.stream()
                        .filter(sample -> sample.truth.fold(folds, salt) == fold)
                        .toList());
    }
}
