package dev.mdb.benchmarks.corpus;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** How well two texts agree as bags of words. */
public record WordScore(double precision, double recall) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    public static List<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    public static WordScore of(List<String> got, List<String> wanted) {
        Map<String, Integer> left = new HashMap<>();
        wanted.forEach(word -> left.merge(word, 1, Integer::sum));
        double shared = got.stream()
                .filter(word -> left.merge(word, -1, Integer::sum) >= 0)
                .count();
        return new WordScore(shared / Math.max(1, got.size()), shared / Math.max(1, wanted.size()));
    }

    public double f1() {
        return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }
}
