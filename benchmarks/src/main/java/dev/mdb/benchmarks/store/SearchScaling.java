package dev.mdb.benchmarks.store;

import dev.mdb.store.Archive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;

/**
 * Times warm searches in an archive and in one that is ten times its size, turn by turn. The pages are made of words
 * drawn by Zipf's law. The check that no file has changed, and the snippets, are in the time.
 */
public final class SearchScaling {
    private static final int VOCABULARY = 50_000;
    private static final int HITS = 10;

    record Row(String query, double smallHits, double largeHits, double smallMillis, double largeMillis) {}

    private SearchScaling() {}

    /** Takes the size of the smaller archive (1000), and the searches of each kind (500). */
    public static void main(String[] args) throws IOException {
        int size = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        List<Row> rows = run(size, args.length > 1 ? Integer.parseInt(args[1]) : 500);
        System.out.printf(Locale.ROOT, "%-28s %22d %22d  ratio%n", "median; documents:", size, size * 10);
        for (Row row : rows) {
            System.out.printf(
                    Locale.ROOT,
                    "%-28s %7.2f ms (%4.1f hits) %7.2f ms (%4.1f hits)  %.2f%n",
                    row.query(),
                    row.smallMillis(),
                    row.smallHits(),
                    row.largeMillis(),
                    row.largeHits(),
                    row.largeMillis() / row.smallMillis());
        }
    }

    static List<Row> run(int size, int searches) throws IOException {
        Map<String, IntFunction<String>> kinds = new LinkedHashMap<>();
        kinds.put("a word in every page", i -> word(1 + i % 10));
        kinds.put("a word in 1 page of 30", i -> word(2000 + i % 200));
        kinds.put("two words", i -> word(50 + i % 50) + " " + word(200 + i % 100));
        kinds.put("a phrase of common words", i -> '"' + word(1 + i % 5) + " " + word(6 + i % 7) + '"');
        kinds.put(
                "a phrase of three", i -> '"' + word(1 + i % 2) + " " + word(1 + i % 3) + " " + word(3 + i % 5) + '"');
        kinds.put("a word in no page", i -> word(VOCABULARY * 2 + i));
        try (Scratch scratch = new Scratch();
                Archive small = fill(scratch.folder.resolve("small"), size);
                Archive large = fill(scratch.folder.resolve("large"), size * 10)) {
            List<Row> rows = new ArrayList<>();
            for (Archive archive : List.of(small, large)) {
                long start = System.nanoTime();
                archive.search(word(1), HITS);
                System.out.printf(
                        Locale.ROOT,
                        "indexed the %s archive in %.1f s%n",
                        archive.folder().getFileName(),
                        (System.nanoTime() - start) / 1e9);
            }
            // The first pass warms the JVM.
            for (int pass = 0; pass < 2; pass++) {
                rows.clear();
                kinds.forEach((kind, query) -> rows.add(measure(kind, query, List.of(small, large), searches)));
            }
            return rows;
        }
    }

    private static Row measure(String kind, IntFunction<String> query, List<Archive> archives, int searches) {
        double[][] millis = new double[2][searches];
        double[] hits = new double[2];
        for (int i = 0; i < searches; i++) {
            for (int turn = 0; turn < 2; turn++) {
                int side = (i + turn) % 2;
                long start = System.nanoTime();
                hits[side] += archives.get(side).search(query.apply(i), HITS).size();
                millis[side][i] = (System.nanoTime() - start) / 1e6;
            }
        }
        Arrays.sort(millis[0]);
        Arrays.sort(millis[1]);
        return new Row(kind, hits[0] / searches, hits[1] / searches, millis[0][searches / 2], millis[1][searches / 2]);
    }

    private static Archive fill(Path folder, int size) throws IOException {
        Random random = new Random(6);
        Files.createDirectories(folder);
        for (int page = 0; page < size; page++) {
            StringBuilder text = new StringBuilder("---\ntitle: \"" + words(random, 5) + "\"\n---\n");
            for (int paragraphs = 5 + random.nextInt(21); paragraphs > 0; paragraphs--) {
                text.append('\n').append(words(random, 50)).append(".\n");
            }
            Files.writeString(folder.resolve("page-" + page + ".md"), text);
        }
        return Archive.at(folder);
    }

    private static String words(Random random, int count) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            words.add(word((int) Math.pow(VOCABULARY, random.nextDouble())));
        }
        return String.join(" ", words);
    }

    private static String word(int rank) {
        return "w" + Integer.toString(rank, Character.MAX_RADIX) + "en";
    }
}
