package dev.mdb.benchmarks.soak;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.Scope;
import dev.mdb.Target;
import dev.mdb.benchmarks.soak.SoakSite.Page;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fetches pages from eight threads while one in twenty misbehaves and the browser is killed twice. After each tenth of
 * the run it prints the memory in use. A call is lost if it never returns, gives another page's text, or is for a sound
 * page and does not give that page whole. Browser memory is read from {@code /proc}, so it needs Linux.
 */
public final class Soak {
    private static final int CALLERS = 8;
    private static final int ROUNDS = 10;
    private static final Duration ROUND_LIMIT = Duration.ofMinutes(30);
    private static final CaptureOptions BRIEFLY =
            CaptureOptions.builder().timeout(Duration.ofSeconds(5)).build();
    private static final CompileOptions ALL =
            CompileOptions.builder().scope(Scope.ALL).build();

    private final int captures;
    private final PrintStream out;
    private final Set<ProcessHandle> others =
            Set.copyOf(ProcessHandle.current().children().toList());
    private final Map<String, Integer> outcomes = new ConcurrentSkipListMap<>();
    private final AtomicInteger kills = new AtomicInteger();

    Soak(int captures, PrintStream out) {
        this.captures = captures;
        this.out = out;
    }

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[1-9]\\d{1,6}"))) {
            System.err.println("usage: benchmarks/run soak.Soak [CAPTURES, 10 or more]");
            System.exit(2);
        }
        System.exit(new Soak(args.length == 0 ? 2000 : Integer.parseInt(args[0]), System.out).run() ? 0 : 1);
    }

    /** Returns whether no call was lost and no process was left. */
    boolean run() throws IOException, InterruptedException, ExecutionException {
        long start = System.nanoTime();
        int lost = 0;
        List<ProcessHandle> last;
        ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
        try (SoakSite site = new SoakSite();
                Mdb mdb = Mdb.builder().backend("cdp").build()) {
            out.println("| Captures | Heap after GC, MB | Threads | Browser, MB | Processes |\n|---|---|---|---|---|");
            for (int round = 0; round < ROUNDS; round++) {
                int end = captures * (round + 1) / ROUNDS;
                List<Callable<Boolean>> calls = IntStream.range(captures * round / ROUNDS, end)
                        .<Callable<Boolean>>mapToObj(number -> () -> fetch(mdb, site, number))
                        .toList();
                for (Future<Boolean> call : callers.invokeAll(calls, ROUND_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
                    lost += call.isCancelled() || !call.get() ? 1 : 0;
                }
                printMemory(end);
            }
            last = browserProcesses();
        } finally {
            callers.shutdownNow();
        }
        long left = last.stream()
                .filter(process -> process.info().command().isPresent())
                .count();
        out.println("\n| Page | Outcome | Calls |\n|---|---|---|");
        outcomes.forEach((outcome, count) -> out.println("| " + outcome + " | " + count + " |"));
        out.printf(
                Locale.ROOT,
                "%n%d captures in %d s. Browsers killed: %d. Calls lost: %d. Processes left after close: %d.%n",
                captures,
                TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start),
                kills.get(),
                lost,
                left);
        return lost == 0 && left == 0;
    }

    private boolean fetch(Mdb mdb, SoakSite site, int number) {
        // In the middle of rounds, with calls under way, and far enough apart for a browser to be recycled between.
        if (number == captures * 25 / 100 || number == captures * 75 / 100) {
            ownChildren().forEach(browser -> kills.addAndGet(browser.destroyForcibly() ? 1 : 0));
        }
        Page page = Page.numbered(number);
        String outcome;
        boolean sound;
        try {
            Document document = mdb.fetch(
                    Target.url(site.url(number)), page.misbehaves() ? BRIEFLY : CaptureOptions.defaults(), ALL);
            boolean own = document.body().contains(SoakSite.proof(number));
            outcome = !own ? "wrong text" : document.partial() ? "partial" : "whole";
            sound = own && (page.misbehaves() || !document.partial());
        } catch (MdbException e) {
            outcome = e.kind().name();
            sound = page.misbehaves();
        }
        outcomes.merge(page.label() + " | " + outcome, 1, Integer::sum);
        return sound;
    }

    private void printMemory(int done) {
        ManagementFactory.getMemoryMXBean().gc();
        List<ProcessHandle> browser = browserProcesses();
        out.printf(
                Locale.ROOT,
                "| %d | %.1f | %d | %d | %d |%n",
                done,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6,
                ManagementFactory.getThreadMXBean().getThreadCount(),
                browser.stream().mapToLong(Soak::proportionalBytes).sum() / 1_000_000,
                browser.size());
    }

    private Stream<ProcessHandle> ownChildren() {
        return ProcessHandle.current().children().filter(child -> !others.contains(child));
    }

    private List<ProcessHandle> browserProcesses() {
        return ownChildren()
                .flatMap(child -> Stream.concat(Stream.of(child), child.descendants()))
                .toList();
    }

    // Private pages and a share of shared ones. Files are left out: their share depends on what else is running.
    private static long proportionalBytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss_Anon:") || line.startsWith("Pss_Shmem:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024)
                    .sum();
        } catch (IOException e) {
            // It has just ended.
            return 0;
        }
    }
}
