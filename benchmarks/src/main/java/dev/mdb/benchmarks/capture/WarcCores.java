package dev.mdb.benchmarks.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.benchmarks.capture.Commands.Daemon;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Times {@code mdb batch} on one WARC file with one core and with two, in turns. It needs Linux's {@code taskset}. */
public final class WarcCores {
    private static final int ROUNDS = 3;
    private static final List<String> CORES = List.of("0", "0,1");

    private WarcCores() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2 || !args[1].matches("[1-9]\\d{0,2}")) {
            System.err.println("usage: benchmarks/run capture.WarcCores PAGE_FOLDER COPIES");
            System.exit(2);
        }
        try (Stream<Path> all = Files.list(Path.of(args[0]))) {
            List<Path> pages = all.filter(file -> file.toString().endsWith(".html"))
                    .sorted()
                    .toList();
            Path folder = Files.createDirectories(Path.of("benchmarks/target/warc"));
            System.out.print(run(List.of("./mdb"), pages, Integer.parseInt(args[1]), ROUNDS, folder));
        }
    }

    static String run(List<String> launcher, List<Path> pages, int copies, int rounds, Path folder) throws IOException {
        Path warc = folder.resolve("pages.warc.gz");
        Path out = folder.resolve("pages.jsonl");
        int records = pages.size() * copies;
        write(pages, records, warc);
        try (Commands commands = new Commands(launcher)) {
            commands.build();
        }
        List<List<Double>> seconds = List.of(new ArrayList<>(), new ArrayList<>());
        for (int turn = 0; turn < 2 * rounds; turn++) {
            List<String> pinned = Stream.concat(Stream.of("taskset", "-c", CORES.get(turn % 2)), launcher.stream())
                    .toList();
            Files.deleteIfExists(out);
            try (Commands commands = new Commands(pinned)) {
                long start = System.nanoTime();
                commands.mdb(Daemon.OFF, "batch", warc.toString(), "--out", out.toString());
                seconds.get(turn % 2).add((System.nanoTime() - start) / 1e9);
            }
        }
        double one = seconds.get(0).stream().sorted().toList().get(rounds / 2);
        double two = seconds.get(1).stream().sorted().toList().get(rounds / 2);
        try (Stream<String> lines = Files.lines(out)) {
            return String.format(
                    Locale.ROOT,
                    "%d of %d pages: %.1f s on one core, %.1f s on two, %.2f× faster.%n",
                    lines.count(),
                    records,
                    one,
                    two,
                    one / two);
        }
    }

    private static void write(List<Path> pages, int records, Path warc) throws IOException {
        Files.write(warc, new byte[0]);
        for (int i = 0; i < records; i++) {
            byte[] http = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n".getBytes(UTF_8);
            byte[] page = Files.readAllBytes(pages.get(i % pages.size()));
            String header = String.join(
                    "\r\n",
                    "WARC/1.1",
                    "WARC-Type: response",
                    "WARC-Record-ID: <urn:uuid:" + new UUID(0, i) + ">",
                    "WARC-Date: 2026-01-01T00:00:00Z",
                    "WARC-Target-URI: https://example.com/" + i,
                    "Content-Type: application/http;msgtype=response",
                    "Content-Length: " + (http.length + page.length),
                    "\r\n");
            try (OutputStream member =
                    new GZIPOutputStream(Files.newOutputStream(warc, StandardOpenOption.APPEND), 1 << 16)) {
                member.write(header.getBytes(UTF_8));
                member.write(http);
                member.write(page);
                member.write("\r\n\r\n".getBytes(UTF_8));
            }
        }
    }
}
