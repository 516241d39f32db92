package dev.mdb.benchmarks.training;

import dev.mdb.benchmarks.corpus.WordScore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Finds which of a page's words are its main text, by laying the longest shared runs first and using no word twice. */
final class Alignment {
    private static final int SEED = 3;
    private static final int MOST_PLACES = 200;

    private record Run(int inPage, int inTruth, int length) {}

    private final List<String> page = new ArrayList<>();
    private final List<String> truth = new ArrayList<>();
    private final BitSet matched = new BitSet();
    /** For each word of the truth, its place in the page, or -1. */
    private final int[] places;

    private Alignment(List<List<String>> leaves, List<List<String>> lines) {
        leaves.forEach(page::addAll);
        lines.forEach(truth::addAll);
        places = new int[truth.size()];
        Arrays.fill(places, -1);
    }

    /** Returns the share of each leaf's words that are in the text. */
    static float[] shares(List<List<String>> leaves, String text) {
        List<List<String>> lines = text.lines().map(WordScore::words).toList();
        Alignment alignment = new Alignment(leaves, lines);
        alignment.tile();
        alignment.placeShortLines(leaves, lines);
        float[] shares = new float[leaves.size()];
        int start = 0;
        for (int i = 0; i < shares.length; i++) {
            int size = leaves.get(i).size();
            shares[i] = size == 0
                    ? 0
                    : (float) alignment.matched.get(start, start + size).cardinality() / size;
            start += size;
        }
        return shares;
    }

    private void tile() {
        Map<List<String>, List<Integer>> index = new HashMap<>();
        for (int at = 0; at + SEED <= page.size(); at++) {
            index.computeIfAbsent(page.subList(at, at + SEED), words -> new ArrayList<>())
                    .add(at);
        }
        PriorityQueue<Run> runs = new PriorityQueue<>(Comparator.comparingInt((Run run) -> -run.length())
                .thenComparingInt(Run::inPage)
                .thenComparingInt(Run::inTruth));
        for (int t = 0; t + SEED <= truth.size(); t++) {
            List<Integer> found = index.getOrDefault(truth.subList(t, t + SEED), List.of());
            for (int p : found.subList(0, Math.min(found.size(), MOST_PLACES))) {
                if (t == 0 || p == 0 || !page.get(p - 1).equals(truth.get(t - 1))) {
                    int length = SEED;
                    while (p + length < page.size()
                            && t + length < truth.size()
                            && page.get(p + length).equals(truth.get(t + length))) {
                        length++;
                    }
                    runs.add(new Run(p, t, length));
                }
            }
        }
        while (!runs.isEmpty()) {
            Run run = runs.remove();
            int free = 0;
            for (int i = 0; i <= run.length(); i++) {
                if (i < run.length() && !matched.get(run.inPage() + i) && places[run.inTruth() + i] < 0) {
                    free++;
                    continue;
                }
                if (free == run.length()) {
                    lay(run);
                } else if (free >= SEED) {
                    runs.add(new Run(run.inPage() + i - free, run.inTruth() + i - free, free));
                }
                free = 0;
            }
        }
    }

    private void lay(Run run) {
        matched.set(run.inPage(), run.inPage() + run.length());
        for (int i = 0; i < run.length(); i++) {
            places[run.inTruth() + i] = run.inPage() + i;
        }
    }

    /** A name or a price is too short for a run. It goes to the equal leaf that is nearest to the line before it. */
    private void placeShortLines(List<List<String>> leaves, List<List<String>> lines) {
        Map<List<String>, List<Integer>> starts = new HashMap<>();
        int start = 0;
        for (List<String> leaf : leaves) {
            starts.computeIfAbsent(leaf, words -> new ArrayList<>()).add(start);
            start += leaf.size();
        }
        int near = Arrays.stream(places).filter(place -> place >= 0).findFirst().orElse(0);
        int t = 0;
        for (List<String> line : lines) {
            int end = t + line.size();
            for (int at = t; at < end; at++) {
                for (int length = Math.min(SEED - 1, end - at); length > 0; length--) {
                    if (places[at] < 0 && places[at + length - 1] < 0) {
                        place(
                                starts.getOrDefault(truth.subList(at, at + length), List.of()),
                                at,
                                length,
                                near,
                                length == line.size());
                    }
                }
                near = places[at] < 0 ? near : places[at];
            }
            t = end;
        }
    }

    private void place(List<Integer> candidates, int inTruth, int length, int near, boolean wholeLine) {
        candidates.stream()
                .filter(at -> matched.get(at, at + length).isEmpty() && Math.abs(at - near) < (wholeLine ? 400 : 30))
                .min(Comparator.comparingInt(at -> Math.abs(at - near)))
                .ifPresent(at -> lay(new Run(at, inTruth, length)));
    }
}
