package dev.mdb.benchmarks.soak;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.PageAction;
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
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fetches pages from eight threads. Some need actions, one in twenty misbehaves, one call in ten is cancelled or given
 * too little time, and the browser is killed twice. After each tenth of the run it prints the memory in use. A call is
 * lost if it never returns, gives another page's text, or is for a sound page and does not give that page whole. Since
 * actions are never repeated, a call with actions may report a crash if the browser was killed while it ran. Browser
 * memory is read from {@code /proc}, so it needs Linux.
 */
public final class Soak {
    private static final int CALLERS = 8;
    private static final int TABS = 4;
    private static final int ROUNDS = 10;
    private static final int CUT_SHORT_EVERY = 10;
    private static final int LATEST_CUT_MILLIS = 2_000;
    private static final int COUNT_EVERY_MILLIS = 250;
    private static final Duration ROUND_LIMIT = Duration.ofMinutes(30);
    private static final CaptureOptions BRIEFLY =
            CaptureOptions.builder().timeout(Duration.ofSeconds(5)).build();
    private static final CompileOptions ALL =
            CompileOptions.builder().scope(Scope.ALL).build();

    private enum Call {
        AWAITED(""),
        CANCELLED(", cancelled"),
        HURRIED(", hurried");

        final String label;

        Call(String label) {
            this.label = label;
        }

        static Call numbered(int number) {
            return number % CUT_SHORT_EVERY != 0 ? AWAITED : number / CUT_SHORT_EVERY % 2 == 0 ? CANCELLED : HURRIED;
        }
    }

    private final int captures;
    private final PrintStream out;
    private final Set<ProcessHandle> others =
            Set.copyOf(ProcessHandle.current().children().toList());
    private final Map<String, Integer> outcomes = new ConcurrentSkipListMap<>();
    private final AtomicInteger kills = new AtomicInteger();
    private final AtomicInteger mostTabs = new AtomicInteger();
    private final AtomicInteger mostProcesses = new AtomicInteger();

    Soak(int captures, PrintStream out) {
        this.captures = captures;
        this.out = out;
    }

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[1-9]\\d{1,6}"))) {
            System.err.println("usage: benchmarks/run soak.Soak [CAPTURES, 10 or more]");
            System.exit(2);
        }
        System.exit(new Soak(args.length == 0 ? 5000 : Integer.parseInt(args[0]), System.out).run() ? 0 : 1);
    }

    /** Returns whether no call was lost, the tabs kept their bound, and no process was left. */
    boolean run() throws IOException, InterruptedException, ExecutionException {
        long start = System.nanoTime();
        int lost = 0;
        List<ProcessHandle> last;
        ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
        ScheduledExecutorService counter = Executors.newSingleThreadScheduledExecutor();
        try (SoakSite site = new SoakSite();
                Mdb mdb = Mdb.builder().backend("cdp").maxTabs(TABS).build()) {
            Future<?> counting = counter.scheduleWithFixedDelay(
                    () -> {
                        mostTabs.accumulateAndGet(mdb.usage().openTabs(), Math::max);
                        mostProcesses.accumulateAndGet(browserProcesses().size(), Math::max);
                    },
                    0,
                    COUNT_EVERY_MILLIS,
                    TimeUnit.MILLISECONDS);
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
            if (!counting.cancel(false)) {
                counting.get();
            }
            last = browserProcesses();
        } finally {
            counter.shutdownNow();
            callers.shutdownNow();
        }
        long left = last.stream()
                .filter(process -> process.info().command().isPresent())
                .count();
        out.println("\n| Page | Outcome | Calls |\n|---|---|---|");
        outcomes.forEach((outcome, count) -> out.println("| " + outcome + " | " + count + " |"));
        out.printf(
                Locale.ROOT,
                "%n%d captures in %d s. Browsers killed: %d. Calls lost: %d. Processes left after close: %d.%n"
                        + "At most %d tabs and %d processes at once.%n",
                captures,
                TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start),
                kills.get(),
                lost,
                left,
                mostTabs.get(),
                mostProcesses.get());
        return lost == 0 && left == 0 && mostTabs.get() <= TABS;
    }

    private boolean fetch(Mdb mdb, SoakSite site, int number) throws InterruptedException {
        // In the middle of rounds, with calls under way, and far enough apart for a browser to be recycled between.
        if (number == captures * 25 / 100 || number == captures * 75 / 100) {
            ownChildren().forEach(browser -> kills.addAndGet(browser.destroyForcibly() ? 1 : 0));
        }
        Page page = Page.numbered(number);
        Call call = Call.numbered(number);
        Duration cut = Duration.ofMillis(new SplittableRandom(number).nextInt(1, LATEST_CUT_MILLIS));
        CaptureOptions.Builder options = page.misbehaves() ? BRIEFLY.toBuilder() : CaptureOptions.builder();
        if (page == Page.ACTED_ON) {
            options.actions(List.of(PageAction.type("#n", Integer.toString(number)), PageAction.click("#go")));
        }
        if (call == Call.HURRIED) {
            options.timeout(cut);
        }
        boolean mayFail = page.misbehaves() || call == Call.HURRIED;
        int killsBefore = kills.get();
        CompletableFuture<Document> result = mdb.fetchAsync(Target.url(site.url(number)), options.build(), ALL);
        String outcome;
        boolean sound;
        try {
            Document document =
                    result.get((call == Call.CANCELLED ? cut : ROUND_LIMIT).toMillis(), TimeUnit.MILLISECONDS);
            boolean own = document.body().contains(SoakSite.proof(number));
            boolean cutOff = call == Call.HURRIED
                    && document.partial()
                    && !document.body().contains(SoakSite.PROOF);
            outcome = !own && !cutOff ? "wrong text" : document.partial() ? "partial" : "whole";
            sound = cutOff || (own && (mayFail || !document.partial()));
        } catch (TimeoutException e) {
            outcome = result.cancel(true) ? "cancelled" : "done too soon to cancel";
            sound = call == Call.CANCELLED;
        } catch (ExecutionException e) {
            outcome = e.getCause() instanceof MdbException typed ? typed.kind().name() : String.valueOf(e.getCause());
            boolean killedInAction = page == Page.ACTED_ON && kills.get() > killsBefore;
            sound = e.getCause() instanceof MdbException typed
                    && (mayFail || (killedInAction && typed.kind() == MdbException.Kind.CRASH));
        }
        outcomes.merge(page.label() + call.label + " | " + outcome, 1, Integer::sum);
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
