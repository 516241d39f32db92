package dev.mdb.benchmarks.probes;

import dev.mdb.Block;
import dev.mdb.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/**
 * A page, and the structure that it must have whatever its words are today.
 *
 * @param expectations each is {@code shape=NAME}, or a least count such as {@code items=20}
 */
record Probe(String target, List<String> expectations) {
    private static final Map<String, ToIntFunction<Document>> COUNTS = Map.of(
            "items",
                    page -> (int) page.body()
                            .lines()
                            .filter(line -> line.startsWith("- ["))
                            .count(),
            "headings", page -> page.outline().size(),
            "fences", page -> count(page, Block.Kind.CODE),
            "tables", page -> count(page, Block.Kind.TABLE),
            "images", page -> page.images().size(),
            "links", page -> page.links().size());

    /** Reads lines of a target and its expectations, parted by spaces. Comments and blank lines are skipped. */
    static List<Probe> parse(String list) {
        List<Probe> probes = new ArrayList<>();
        for (String line : list.lines()
                .map(line -> line.replaceAll("[\\p{Z}\\p{Cc}]", " ")
                        .replaceFirst("(^| )#.*", "")
                        .strip())
                .filter(line -> !line.isEmpty())
                .toList()) {
            List<String> words = List.of(line.split("\\s+", -1));
            List<String> expectations = words.stream()
                    .skip(1)
                    .map(word -> word.toLowerCase(Locale.ROOT))
                    .toList();
            if (expectations.isEmpty()
                    || !expectations.stream()
                            .allMatch(word -> word.matches(
                                    "shape=[a-z]+|(" + String.join("|", COUNTS.keySet()) + ")=\\d{1,6}"))) {
                throw new IllegalArgumentException("'" + line + "' needs a target, then shape=NAME or counts of "
                        + new TreeSet<>(COUNTS.keySet()));
            }
            probes.add(new Probe(words.get(0), expectations));
        }
        return probes;
    }

    /** Returns the expectations that the page misses, each with what it has instead. */
    List<String> faults(Document page) {
        List<String> faults = new ArrayList<>();
        for (String expectation : expectations) {
            String[] parts = expectation.split("=", 2);
            ToIntFunction<Document> counter = COUNTS.get(parts[0]);
            if (counter == null
                    ? !page.shape().id().equals(parts[1])
                    : counter.applyAsInt(page) < Integer.parseInt(parts[1])) {
                faults.add(expectation + ", but it has "
                        + (counter == null ? page.shape().id() : String.valueOf(counter.applyAsInt(page))));
            }
        }
        return faults;
    }

    private static int count(Document page, Block.Kind kind) {
        return (int)
                page.blocks().stream().filter(block -> block.kind() == kind).count();
    }
}
