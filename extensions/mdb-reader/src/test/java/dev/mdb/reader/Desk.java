package dev.mdb.reader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import dev.mdb.reader.layout.Look;
import dev.mdb.reader.page.Browsing;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.speech.Speech;
import dev.mdb.reader.system.Addresses;
import dev.mdb.reader.terminal.Input;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.PageCapturer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A reader with no terminal, whose browser answers from a map. The pages' host is a closed loopback port. */
public final class Desk implements AutoCloseable {
    public static final String SITE = "http://127.0.0.1:1";

    final Map<String, Bundle> pages = new ConcurrentHashMap<>();
    public final List<CaptureRequest> requests = new CopyOnWriteArrayList<>();
    final CountDownLatch slowStarted = new CountDownLatch(1);
    final CountDownLatch slowInterrupted = new CountDownLatch(1);
    public final Engine engine;
    public final Browsing browsing;
    final Session session;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Controls controls;

    public Desk(Environment environment, CaptureOptions options, boolean announces) {
        CaptureBackend backend = new CaptureBackend() {
            @Override
            public String name() {
                return "desk";
            }

            @Override
            public PageCapturer open(BackendSettings settings) {
                return Desk.this::answer;
            }
        };
        engine = Engine.builder(environment)
                .library(() -> Mdb.builder().backend(backend))
                .build();
        browsing = new Browsing(
                engine, options, CompileOptions.builder().scope(Scope.ALL).build(), SITE + "/");
        session = new Session(Look.of(0, true, environment), new Jobs(events::add), 60, 12);
        controls = new Controls(session, new Actions(session, browsing, new Speech(environment, null)), announces);
    }

    public Desk(Environment environment) {
        this(environment, CaptureOptions.defaults(), false);
    }

    /** A user whose only programs are those that the test {@linkplain #install installs}. */
    public static Environment user(Path home, String... variables) {
        Map<String, String> all = new HashMap<>(
                Map.of("HOME", home.toString(), "PATH", home + "/bin", "MDBROWSE_SEARCH_URL", SITE + "/find?q={q}"));
        // Otherwise the sound library leaves a folder in /tmp.
        all.put("XDG_RUNTIME_DIR", home.toString());
        for (int i = 0; i < variables.length; i += 2) {
            all.put(variables[i], variables[i + 1]);
        }
        return Environment.of(all, home).onSystem("Linux");
    }

    /** Installs a stand-in that keeps its arguments in NAME.args and its input in NAME.in, and then runs a script. */
    public static void install(Path home, String name, String script) throws IOException {
        Path file = Files.createDirectories(home.resolve("bin")).resolve(name);
        Files.writeString(
                file,
                "#!/bin/sh\nPATH=/usr/bin:/bin\nprintf '%s\\n' \"$@\" >\"$HOME/" + name + ".args\"\ncat >\"$HOME/"
                        + name + ".in\"\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    static String withoutStyles(String text) {
        return text.replaceAll("\033\\[[0-9;]*m", "");
    }

    void serve(String path, NodeTree.Builder tree) {
        pages.put(SITE + path, Bundle.builder(SITE + path).tree(tree.build()).build());
    }

    public Desk open(String address) {
        session.open(browsing.to(address));
        return settle();
    }

    public Desk show(String markdown) {
        session.open(new Destination("page", SITE + "/", () -> Page.of("Page", SITE + "/", markdown)));
        return settle();
    }

    /** Presses keys, and waits for the work that each starts. */
    public Desk press(String... keys) {
        for (String key : keys) {
            send(new Input.Key(key));
            settle();
        }
        return this;
    }

    public Desk type(String text) {
        return press(text.codePoints().mapToObj(Character::toString).toArray(String[]::new));
    }

    Controls.Request send(Input input) {
        return controls.handle(input);
    }

    Desk settle() {
        while (session.jobs.shown().isPresent()) {
            nextEvent();
        }
        return this;
    }

    public void nextEvent() {
        try {
            Objects.requireNonNull(events.poll(5, TimeUnit.MINUTES), "the work did not end")
                    .run();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public String screen() {
        return withoutStyles(String.join("\n", Painter.rows(session)));
    }

    public String topLine() {
        return screen().lines().findFirst().orElseThrow().strip();
    }

    public String status() {
        return screen().substring(screen().lastIndexOf('\n') + 1).strip();
    }

    /** The text in reverse video, row by row. */
    List<String> highlighted() {
        return Pattern.compile("\033\\[[0-9;]*;7[;m][0-9;]*m?([^\033]*)")
                .matcher(String.join("\n", Painter.rows(session)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    String lastRequest() {
        return requests.get(requests.size() - 1).target().url();
    }

    public void resize(int columns, int rows) {
        session.resize(columns, rows);
    }

    @Override
    public void close() {
        session.jobs.close();
        engine.close();
    }

    private Bundle answer(CaptureRequest request) {
        requests.add(request);
        String address = Addresses.withoutFragment(request.target().url());
        if (address.endsWith("/slow")) {
            slowStarted.countDown();
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                slowInterrupted.countDown();
            }
        }
        if (address.endsWith("/down") && !pages.containsKey(address)) {
            throw new MdbException(
                    MdbException.Kind.REFUSED, address, "the connection was refused", "start the server");
        }
        NodeTree any = NodeTree.builder()
                .element("h1", "Another page")
                .element("p", "It is at " + address)
                .build();
        return pages.getOrDefault(address, Bundle.builder(address).tree(any).build());
    }
}
