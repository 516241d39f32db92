package dev.mdb.benchmarks.store;

import dev.mdb.CompileOptions;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Engine;
import dev.mdb.store.Archive;
import dev.mdb.store.ArchiveEntry;
import dev.mdb.store.ScanResult;
import dev.mdb.store.WatchRequest;
import dev.mdb.store.Watches;
import java.nio.file.Path;
import java.util.List;

/** Saves, searches, adds watches and scans until {@link Kills} ends it, and prints a line for each thing it was told is done. */
public final class KillVictim {
    private KillVictim() {}

    /** Takes the data folder, and a word that no other victim has. */
    public static void main(String[] args) {
        try (Engine engine = Scratch.engine(Path.of(args[0]));
                Archive archive = Archive.at(engine.environment().archiveFolder())) {
            // Once the benchmark is gone, no one would end this process.
            ProcessHandle benchmark = ProcessHandle.current().parent().orElseThrow();
            for (int round = 0; benchmark.isAlive(); round++) {
                write(engine, archive, round, args[1] + "round" + round + "end");
            }
        }
    }

    private static void write(Engine engine, Archive archive, int round, String token) {
        Bundle page = Scratch.page("https://kills.example/", "Page", token);
        ArchiveEntry saved = archive.save(engine.compile(page, CompileOptions.defaults()));
        System.out.println("saved " + saved.name() + " " + token);
        if (round % 4 == 0 && archive.search(token, 2).size() != 1) {
            throw new IllegalStateException("the search missed " + saved);
        }
        Watches watches = engine.watches(request -> page);
        if (round % 8 == 1) {
            watches.add(WatchRequest.of(page.url()).withName(token));
            System.out.println("added " + token + " " + token);
        }
        ScanResult result = watches.scan(List.of(Kills.SHARED_WATCH)).get(0);
        if (result.status() != ScanResult.Status.CHANGED) {
            throw new IllegalStateException("new text gave " + result);
        }
        System.out.println("changed " + Kills.SHARED_WATCH + " " + token);
    }
}
