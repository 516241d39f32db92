package dev.mdb.benchmarks.store;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Target;
import dev.mdb.engine.Engine;
import dev.mdb.store.Archive;
import dev.mdb.store.SearchHit;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Archives every HTML page in a folder through the browser, and shows the first three results of some queries. */
public final class SiteSearch {
    private SiteSearch() {}

    /** Takes the folder and the queries; by default, Debian's python3.11-doc and {@code lru_cache}. */
    public static void main(String[] args) throws IOException {
        Path site = Path.of(args.length > 0 ? args[0] : "/usr/share/doc/python3.11/html");
        List<String> queries = args.length > 1 ? List.of(args).subList(1, args.length) : List.of("lru_cache");
        run(site, queries).forEach((query, hits) -> {
            System.out.println(query);
            for (SearchHit hit : hits) {
                System.out.printf(
                        Locale.ROOT,
                        "  %.2f  %s%n        %s%n",
                        hit.score(),
                        hit.entry().source(),
                        hit.snippet());
            }
        });
    }

    static Map<String, List<SearchHit>> run(Path site, List<String> queries) throws IOException {
        List<Path> pages;
        try (Stream<Path> files = Files.walk(site, FileVisitOption.FOLLOW_LINKS)) {
            pages = files.filter(file -> file.toString().endsWith(".html")).toList();
        }
        // A manual's full index is a very large page, and the speed of capture is not what is measured here.
        CaptureOptions offline = CaptureOptions.builder()
                .offline(true)
                .timeout(Duration.ofMinutes(10))
                .build();
        try (Scratch scratch = new Scratch();
                Engine engine = Scratch.engine(scratch.folder);
                Archive archive = Archive.at(scratch.folder.resolve("archive"))) {
            pages.parallelStream()
                    .forEach(page -> archive.save(
                            engine.compile(engine.capture(Target.file(page), offline), CompileOptions.defaults())));
            System.out.println("archived " + archive.recent(Integer.MAX_VALUE).size() + " pages");
            Map<String, List<SearchHit>> results = new LinkedHashMap<>();
            queries.forEach(query -> results.put(query, archive.search(query, 3)));
            return results;
        }
    }
}
