package dev.mdb.benchmarks.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.engine.Engine;
import dev.mdb.store.Archive;
import dev.mdb.store.ArchiveEntry;
import dev.mdb.store.ScanResult;
import dev.mdb.store.Watch;
import dev.mdb.store.WatchRequest;
import dev.mdb.store.Watches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/**
 * Two processes write to one archive and one watch store. Again and again one is killed at a random moment and replaced.
 * Then all that they were told is done must be there, and both stores must work, for mdb and for git itself.
 */
public final class Kills {
    static final String SHARED_WATCH = "shared";

    record Result(int saves, int commits, int killedInCommit, List<String> faults) {}

    private final Path folder;
    private final List<Path> logs = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private record Victim(Process process, Path log) {}

    private Kills(Path folder) {
        this.folder = folder;
    }

    /** Takes the number of kills, 50 by default. */
    public static void main(String[] args) throws IOException, InterruptedException {
        int kills = args.length > 0 ? Integer.parseInt(args[0]) : 50;
        Result result = run(kills);
        System.out.println(kills + " kills, " + result.killedInCommit() + " of them while a commit was under way; "
                + result.saves() + " saves and " + result.commits() + " snapshots acknowledged; "
                + result.faults().size() + " faults");
        result.faults().forEach(System.out::println);
        System.exit(result.faults().isEmpty() ? 0 : 1);
    }

    static Result run(int kills) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch();
                Engine engine = Scratch.engine(scratch.folder)) {
            Watches watches =
                    engine.watches(request -> Scratch.page(request.target().url(), "Page", "At rest"));
            watches.add(WatchRequest.of("https://kills.example/").withName(SHARED_WATCH));
            Kills run = new Kills(scratch.folder);
            int killedInCommit = run.kill(kills);
            try (Archive archive = Archive.at(engine.environment().archiveFolder())) {
                return run.audit(archive, watches, killedInCommit);
            }
        }
    }

    private int kill(int kills) throws IOException, InterruptedException {
        Random random = new Random(6);
        List<Victim> running = new ArrayList<>();
        int inCommit = 0;
        try {
            for (int kill = 0; kill < kills; kill++) {
                while (running.size() < 2 && logs.size() < kills) {
                    running.add(start());
                }
                for (Victim victim : running) {
                    awaitFirstScan(victim);
                }
                Thread.sleep(random.nextInt(500));
                Victim victim = running.remove(random.nextInt(running.size()));
                if (!victim.process().isAlive()) {
                    faults.add("a writer failed: " + Files.readString(victim.log()));
                }
                inCommit += Files.exists(folder.resolve("watch/.git/mdb.journal")) ? 1 : 0;
                victim.process().destroyForcibly().waitFor();
            }
        } finally {
            running.forEach(victim -> victim.process().destroyForcibly());
        }
        return inCommit;
    }

    private Victim start() throws IOException {
        String name = "writer" + logs.size();
        Path log = folder.resolve(name + ".log");
        logs.add(log);
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        KillVictim.class.getName(),
                        folder.toString(),
                        name)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return new Victim(process, log);
    }

    /** A kill while the JVM starts would show nothing. */
    private static void awaitFirstScan(Victim victim) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
        while (victim.process().isAlive() && !Files.readString(victim.log()).contains("changed ")) {
            if (System.nanoTime() - deadline > 0) {
                throw new IOException("a writer hangs: " + Files.readString(victim.log()));
            }
            Thread.sleep(20);
        }
    }

    private Result audit(Archive archive, Watches watches, int killedInCommit)
            throws IOException, InterruptedException {
        for (ScanResult result : watches.scan(List.of())) {
            expect(result.status() == ScanResult.Status.CHANGED, "a last scan gave " + result);
        }
        git("fsck", "--strict", "--no-dangling");
        String status = git("status", "--porcelain");
        expect(status.isEmpty(), "git status says: " + status);
        String history = git("log", "-p", "--unified=0", "--format=");
        List<String> names = watches.list().stream().map(Watch::name).toList();
        int saves = 0;
        int commits = 0;
        for (Path log : logs) {
            for (String line : Files.readAllLines(log)) {
                String[] words = line.split(" ", -1);
                if (words.length != 3 || !words[2].endsWith("end")) {
                    continue;
                }
                if (words[0].equals("saved")) {
                    saves++;
                    List<String> found = archive.search(words[2], 2).stream()
                            .map(hit -> hit.entry().name())
                            .toList();
                    expect(found.equals(List.of(words[1])), "lost: " + line);
                } else {
                    commits++;
                    expect(names.contains(words[1]) && history.contains("\n+" + words[2] + "\n"), "lost: " + line);
                }
            }
        }
        for (ArchiveEntry entry : archive.recent(Integer.MAX_VALUE)) {
            expect(archive.read(entry).endsWith("end\n"), "cut short: " + entry);
        }
        return new Result(saves, commits, killedInCommit, List.copyOf(faults));
    }

    private String git(String... args) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of("git", "-C", folder.resolve("watch").toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        Process git = builder.start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        expect(git.waitFor() == 0, "git " + args[0] + " failed: " + output);
        return output;
    }

    private void expect(boolean holds, String fault) {
        if (!holds) {
            faults.add(fault);
        }
    }
}
