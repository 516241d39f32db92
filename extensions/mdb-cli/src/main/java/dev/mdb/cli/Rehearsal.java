package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.Mdb;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.daemon.Daemon;
import dev.mdb.cli.daemon.Launcher;
import dev.mdb.engine.Environment;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/**
 * Goes once through what most commands do, so that the launcher learns which classes to archive. It keeps to a
 * temporary folder and to loopback. A step that fails, as a capture does with no browser, only leaves classes out.
 */
public final class Rehearsal {
    private static final String PAGE = """
            <!doctype html><html lang=en><meta charset=utf-8><title>Tides</title><nav><a href=/>Home</a></nav>
            <main><h1>Tides</h1><p>High water is at <em>six</em>. <img src=curve.png alt=Curve></p></main>
            <script>setTimeout(() => fetch('/').then(() => document.body.append('Low water is at noon.')))</script>
            """;

    private Rehearsal() {}

    /** Takes no arguments. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("mdb");
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(PAGE.getBytes(UTF_8));
            exchange.close();
        });
        site.start();
        try {
            rehearse(home, "http://127.0.0.1:" + site.getAddress().getPort() + "/");
        } finally {
            site.stop(0);
            try (Stream<Path> files = Files.walk(home)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static void rehearse(Path home, String url) throws IOException, InterruptedException {
        Context context = new Context(
                new Streams(InputStream.nullInputStream(), System.out, System.err, false, false),
                Environment.of(Map.of("HOME", home.toString()), home),
                Mdb::builder,
                Optional.empty());
        Startup.run(context, Optional.empty(), List.of("--selftest"));
        Startup.run(context, Optional.empty(), List.of(url));

        // The daemon is a thread here, and its command needs no browser.
        Files.writeString(home.resolve("notes.txt"), "High water is at six.");
        Launcher launcher = new Launcher("false", "rehearsal", "");
        Daemon daemon = Daemon.open(context, launcher.stamp(context.environment()), Cli::forDaemon);
        Thread server = new Thread(new FutureTask<>(() -> {
            daemon.serve(Duration.ofMinutes(1));
            return null;
        }));
        server.start();
        Startup.run(context, Optional.of(launcher), List.of("notes.txt"));
        daemon.close();
        server.join();
    }
}
