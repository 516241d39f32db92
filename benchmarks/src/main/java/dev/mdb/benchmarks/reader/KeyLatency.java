package dev.mdb.benchmarks.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import dev.mdb.reader.PlainPrinter;
import dev.mdb.reader.TerminalReader;
import dev.mdb.reader.layout.Look;
import dev.mdb.reader.page.Browsing;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.speech.Speech;
import dev.mdb.reader.terminal.Screen;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times the reader's answer to a key, from its last byte to the frame that is handed to the terminal, on a short and a
 * long document. It runs the whole reader but for the terminal itself.
 */
public final class KeyLatency {
    private static final int COLUMNS = 200;
    private static final int ROWS = 50;
    private static final double TARGET_MILLIS = 16;
    // Motions, the focus ring, and a search whose single letter matches all over the page.
    private static final List<String> KEYS = List.of(
            "j",
            "j",
            "k",
            "\004",
            "\006",
            ")",
            "}",
            "\t",
            "\t",
            "\033[Z",
            "z",
            "z",
            "G",
            "\002",
            "(",
            "\t",
            "g",
            "g",
            "/",
            "e",
            "\r",
            "n",
            "N",
            "N",
            "\033[<65;9;9M",
            "/",
            "t",
            "i",
            "d",
            "\r",
            "n",
            " ");

    private KeyLatency() {}

    /** Takes the number of rounds of keys; 100 by default. */
    public static void main(String[] args) throws InterruptedException {
        run(args.length == 0 ? 100 : Integer.parseInt(args[0]), new PrintStream(System.out, true, UTF_8));
    }

    static void run(int rounds, PrintStream out) throws InterruptedException {
        out.println("| Lines | Keys | Median, ms | 99th percentile | Worst | Over 16 ms | Worst in processor time |");
        out.println("|---|---|---|---|---|---|---|");
        // The long one goes first, so that it is the one that meets cold code.
        for (int lines : List.of(20_000, 200)) {
            measure(lines, rounds, out);
        }
    }

    private static void measure(int leastLines, int rounds, PrintStream out) throws InterruptedException {
        Environment user = Environment.of(Map.of(), Path.of(""));
        Look look = Look.of(0, true, user);
        long linesEach = lines(document(2), look, user) - lines(document(1), look, user);
        Page page = document((int) (leastLines / linesEach) + 1);
        Wire screen = new Wire();
        double[] waits = new double[rounds * KEYS.size()];
        double worstWork = 0;
        try (Engine engine = Engine.builder(user).build()) {
            Browsing browsing = new Browsing(engine, CaptureOptions.defaults(), CompileOptions.defaults(), "");
            Thread reader = new Thread(() -> new TerminalReader(look, new Speech(user, null), false)
                    .run(screen, browsing, new Destination("page", "", () -> page)));
            reader.setDaemon(true);
            reader.start();
            Wire.Frame last = screen.nextFrame();
            while (!last.text().contains("Section 0")) {
                last = screen.nextFrame();
            }
            for (int i = 0; i < waits.length; i++) {
                long start = System.nanoTime();
                screen.send(KEYS.get(i % KEYS.size()));
                Wire.Frame frame = screen.nextFrame();
                waits[i] = (frame.time() - start) / 1e6;
                worstWork = Math.max(worstWork, (frame.processorTime() - last.processorTime()) / 1e6);
                last = frame;
            }
            screen.send("q");
            reader.join(TimeUnit.MINUTES.toMillis(1));
        }
        Arrays.sort(waits);
        out.printf(
                Locale.ROOT,
                "| %,d | %,d | %.2f | %.2f | %.2f | %d | %.2f |%n",
                lines(page, look, user),
                waits.length,
                waits[waits.length / 2],
                waits[waits.length * 99 / 100],
                waits[waits.length - 1],
                Arrays.stream(waits).filter(wait -> wait > TARGET_MILLIS).count(),
                worstWork);
    }

    private static long lines(Page page, Look look, Environment user) {
        return PlainPrinter.forTerminal(page, look, COLUMNS, user).lines().count();
    }

    private static Page document(int sections) {
        String section = """
                ## Section #

                The water takes about **six hours** to rise. It starts slowly, runs fastest at \
                [half tide](https://harbour.example/#), and slows again towards the top, as `height(range, hours)` shows. \
                潮汐とは、主として月と太陽の引力によって、海面が周期的に昇降する現象のことである 🌊

                - [Springs](https://harbour.example/springs) follow the full moon
                - [Neaps](https://harbour.example/neaps) follow the quarters

                | Hour | Rise |
                |---|---|
                | 1 | 1/12 |

                ```java
                return range * (1 - Math.cos(Math.PI * hours / 6)) / 2;
                ```
                """;
        return Page.of(
                "Tides",
                "",
                IntStream.range(0, sections)
                        .mapToObj(n -> section.replace("Section #", "Section " + n))
                        .collect(Collectors.joining("\n")));
    }

    /** A terminal that only notes when each frame comes. */
    private static final class Wire implements Screen {
        record Frame(String text, long time, long processorTime) {}

        private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        private final BlockingQueue<Integer> input = new LinkedBlockingQueue<>();
        private final BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();

        void send(String key) {
            key.chars().forEach(input::add);
        }

        Frame nextFrame() throws InterruptedException {
            return Objects.requireNonNull(frames.poll(5, TimeUnit.MINUTES), "the reader drew no frame");
        }

        @Override
        public int columns() {
            return COLUMNS;
        }

        @Override
        public int rows() {
            return ROWS;
        }

        @Override
        public int read(int millis) {
            try {
                // A sequence must not be taken apart because the sender was slow.
                return input.take();
            } catch (InterruptedException e) {
                return END;
            }
        }

        @Override
        public void write(String text) {
            frames.add(new Frame(text, System.nanoTime(), threads.getCurrentThreadCpuTime()));
        }
    }
}
