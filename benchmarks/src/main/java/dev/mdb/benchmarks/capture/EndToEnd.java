package dev.mdb.benchmarks.capture;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.mdb.Mdb;
import dev.mdb.benchmarks.capture.Commands.Daemon;
import dev.mdb.bundle.Bundle;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.CdpValue;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Times captures end to end, and prints ratios of medians. Each round takes one sample of everything, in a shuffled
 * order and with a pause before each, so that neither a drift of the machine nor another's clearing up favours any.
 *
 * <p>mdb opens the next browser context while it is idle. So for one page its rivals get theirs off the clock too, and
 * a further row times pages back to back, with the contexts on the clock for both. While idle, mdb
 * also has its next tab show a sample, so the floor's tab shows the same one before a single page.
 */
public final class EndToEnd {
    private static final int BACK_TO_BACK = 3;
    private static final int CONVERSIONS_PER_WARM_UP = 15;
    private static final List<Task> FETCH_AND_FLOOR = List.of(Task.FETCH, Task.BARE, Task.FETCHES, Task.BARES);

    private enum Task {
        FETCH(true),
        BARE(true),
        PLAYWRIGHT(true),
        DAEMON(true),
        FETCHES(false),
        BARES(false),
        LATE(false),
        COLD(false),
        COLD_DAEMON(false),
        DUMP_DOM(false);

        /** The others take so long that they run only in every third round. */
        final boolean quick;

        Task(boolean quick) {
            this.quick = quick;
        }
    }

    private interface Work {
        String run() throws IOException;
    }

    private final Site site;
    private final String url;
    private final Mdb mdb;
    private final Pipelines rivals;
    private final Commands commands;
    private final Map<Task, List<Double>> samples = new EnumMap<>(Task.class);
    private Duration pause = Duration.ZERO;

    private EndToEnd(Site site, Mdb mdb, Pipelines rivals, Commands commands) {
        this.site = site;
        this.url = site.url("/static");
        this.mdb = mdb;
        this.rivals = rivals;
        this.commands = commands;
    }

    public static void main(String[] args) throws IOException, InterruptedException, URISyntaxException {
        if (!String.join(" ", args).matches("([1-9]\\d{0,3}( fetch)?)?")) {
            System.err.println("usage: benchmarks/run capture.EndToEnd [ROUNDS [fetch]]");
            System.exit(2);
        }
        Path classes = Path.of(EndToEnd.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        int rounds = args.length == 0 ? 21 : Integer.parseInt(args[0]);
        run(List.of(classes.resolve("../../../mdb").normalize().toString()), args.length == 2, 15, rounds, System.out);
    }

    /**
     * @param launcher the command that stands for {@code mdb}
     * @param fetchOnly whether to time only a warm fetch and its floor, which leaves time for many more rounds
     */
    static void run(List<String> launcher, boolean fetchOnly, int warmUps, int rounds, PrintStream out)
            throws IOException, InterruptedException {
        try (Commands commands = new Commands(launcher);
                Site site = new Site();
                Mdb mdb = Mdb.create();
                Pipelines rivals = new Pipelines()) {
            if (!fetchOnly) {
                commands.build();
            }
            EndToEnd benchmark = new EndToEnd(site, mdb, rivals, commands);
            benchmark.measure(fetchOnly ? FETCH_AND_FLOOR : List.of(Task.values()), warmUps, rounds);
            if (!fetchOnly) {
                commands.stop(Daemon.WARM);
            }
            out.printf(
                    Locale.ROOT,
                    "%s, Java %s, %d cores. Medians of %d rounds; of %d for those back to back, late or cold.%n%n",
                    rivals.browserVersion(),
                    System.getProperty("java.version"),
                    Runtime.getRuntime().availableProcessors(),
                    rounds,
                    (rounds + 2) / 3);
            benchmark.report(out);
        }
    }

    private void measure(List<Task> tasks, int warmUps, int rounds) throws IOException, InterruptedException {
        // A few fetches are too few for the JIT compiler, so the two converters are run by themselves first.
        Bundle bundle = mdb.capture(url);
        for (int i = 0; i < warmUps * CONVERSIONS_PER_WARM_UP; i++) {
            Site.requireWhole(mdb.compile(bundle).markdown());
            Site.requireWhole(rivals.convert(Site.STATIC, url));
        }
        List<Task> order = new ArrayList<>(tasks);
        Random random = new Random(1);
        for (int round = -warmUps; round < rounds; round++) {
            pause = Duration.ofMillis(round < 0 || warmUps == 0 ? 0 : 300);
            Collections.shuffle(order, random);
            for (Task task : order) {
                if (task.quick || (round >= 0 && round % 3 == 0)) {
                    double millis = sample(task);
                    if (round >= 0) {
                        samples.computeIfAbsent(task, key -> new ArrayList<>()).add(millis);
                    }
                }
            }
        }
    }

    private double sample(Task task) throws IOException, InterruptedException {
        return switch (task) {
            case FETCH -> timed(() -> mdb.fetch(url).markdown());
            case BARE -> bare();
            case PLAYWRIGHT -> playwright();
            case DAEMON -> timed(() -> commands.mdb(Daemon.WARM, url));
            case FETCHES -> fetchesBackToBack();
            case BARES -> baresBackToBack();
            case LATE -> lateness();
            case COLD -> timed(() -> commands.mdb(Daemon.OFF, url));
            case COLD_DAEMON -> coldWithDaemon();
            case DUMP_DOM -> timed(() -> commands.dumpDom(url));
        };
    }

    private double timed(Work work) throws IOException, InterruptedException {
        long start = afterPause();
        String result = work.run();
        double millis = millisSince(start);
        Site.requireWhole(result);
        return millis;
    }

    private double bare() throws InterruptedException {
        try (CdpTab tab = rivals.openWarmTab()) {
            long start = afterPause();
            CdpValue snapshot = Pipelines.navigateAndSnapshot(tab, url);
            double millis = millisSince(start);
            Site.requireWhole(snapshot.get("strings").asList().stream()
                    .map(CdpValue::asString)
                    .collect(Collectors.joining(" ")));
            return millis;
        }
    }

    private double playwright() throws IOException, InterruptedException {
        try (BrowserContext context = rivals.openPlaywrightContext()) {
            Page page = context.newPage();
            return timed(() -> rivals.navigateAndConvert(page, url));
        }
    }

    // The first page is off the clock, as it would find its context ready.
    private double fetchesBackToBack() throws InterruptedException {
        return backToBack(() -> Site.requireWhole(mdb.fetch(url).markdown()));
    }

    private double baresBackToBack() throws InterruptedException {
        return backToBack(() -> {
            try (CdpTab tab = rivals.openBareTab()) {
                Pipelines.navigateAndSnapshot(tab, url);
            }
        });
    }

    private double backToBack(Runnable page) throws InterruptedException {
        afterPause();
        page.run();
        long start = System.nanoTime();
        for (int i = 0; i < BACK_TO_BACK; i++) {
            page.run();
        }
        return millisSince(start) / BACK_TO_BACK;
    }

    private double lateness() throws InterruptedException {
        afterPause();
        String markdown = mdb.fetch(site.url("/late")).markdown();
        long returned = System.currentTimeMillis();
        Site.requireWhole(markdown);
        return (double) (returned - Site.readyMillis(markdown));
    }

    private double coldWithDaemon() throws IOException, InterruptedException {
        double millis = timed(() -> commands.mdb(Daemon.FRESH, url));
        commands.stop(Daemon.FRESH);
        return millis;
    }

    private long afterPause() throws InterruptedException {
        Thread.sleep(pause.toMillis());
        return System.nanoTime();
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private void report(PrintStream out) {
        out.println("| What | ms | Against | ms | Result | Target | Met |");
        out.println("|---|---|---|---|---|---|---|");
        ratio(out, "Warm `fetch`", Task.FETCH, "bare navigate + snapshot", Task.BARE, 1.2);
        ratio(out, "Warm `fetch`, back to back", Task.FETCHES, "the same, opening each context", Task.BARES, 1.2);
        if (!samples.containsKey(Task.PLAYWRIGHT)) {
            return;
        }
        ratio(out, "Warm `fetch`", Task.FETCH, "Playwright + readability4j + flexmark", Task.PLAYWRIGHT, 1);
        double late = median(Task.LATE);
        row(
                out,
                "| Page that renders after 600 ms | | its own ready time | | complete, %+.0f ms | +200 ms | %s |",
                late,
                verdict(late <= 200));
        double extra = median(Task.DAEMON) - median(Task.FETCH);
        row(
                out,
                "| `mdb URL`, daemon warm | %.0f | warm `fetch` | %.0f | %+.0f ms | +250 ms | %s |",
                median(Task.DAEMON),
                median(Task.FETCH),
                extra,
                verdict(extra <= 250));
        String dumpDom = "`chromium --headless --dump-dom`";
        ratio(out, "Cold `mdb URL`, daemon off", Task.COLD, dumpDom, Task.DUMP_DOM, 1.5);
        ratio(out, "Cold `mdb URL`, starting the daemon", Task.COLD_DAEMON, dumpDom, Task.DUMP_DOM, 1.5);
    }

    private void ratio(PrintStream out, String what, Task task, String against, Task rival, double target) {
        double ratio = median(task) / median(rival);
        row(
                out,
                "| %s | %.0f | %s | %.0f | %.2fx | %.2fx | %s |",
                what,
                median(task),
                against,
                median(rival),
                ratio,
                target,
                verdict(ratio <= target));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void row(PrintStream out, String format, Object... cells) {
        out.println(String.format(Locale.ROOT, format, cells));
    }

    private static String verdict(boolean met) {
        return met ? "yes" : "no";
    }

    private double median(Task task) {
        List<Double> sorted =
                samples.getOrDefault(task, List.of()).stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
