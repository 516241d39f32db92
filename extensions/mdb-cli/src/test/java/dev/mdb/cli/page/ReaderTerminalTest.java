package dev.mdb.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.cli.Main;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real program, with the real browser, in a pseudo-terminal. */
class ReaderTerminalTest {
    private static final String SENTENCE = "The water takes about six hours to rise, and runs fastest at half tide.";
    // It tells its process id, and whether it left the terminal's settings as they were.
    private static final String SCRIPT = """
            before=$(stty -g)
            sh -c 'echo $$ >pid; exec "$@"' sh "$@"
            status=$?
            [ "$before" = "$(stty -g)" ] && echo "status $status, restored" || echo "status $status, changed"
            read -r _
            """;

    @TempDir
    Path folder;

    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String posted = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            String body = switch (exchange.getRequestURI().getPath()) {
                case "/springs" -> """
                        <h1>Springs and neaps</h1><p>Springs follow the full moon.
                        <form method=post action=/find><input name=q placeholder="Search the notes"></form>""";
                case "/find" ->
                    "<h1>Results</h1><p>You sent " + posted + ", with GPC "
                            + exchange.getRequestHeaders().getFirst("Sec-GPC");
                default ->
                    "<article><h1>Tides 潮汐</h1><p>Start with <a href=/springs>the moon</a>."
                            + IntStream.range(0, 40)
                                    .mapToObj(n -> "<p>Note " + n + ": " + SENTENCE)
                                    .collect(Collectors.joining());
            };
            byte[] bytes = body.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private Tmux mdb(String... arguments) throws IOException {
        Files.writeString(folder.resolve("run.sh"), SCRIPT);
        Files.writeString(folder.resolve("options"), "-cp \"" + System.getProperty("java.class.path") + "\"");
        List<String> command = new ArrayList<>(List.of("sh", "run.sh", System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "@options", Main.class.getName()));
        command.addAll(List.of(arguments));
        return new Tmux(folder, command.toArray(new String[0]));
    }

    @Test
    void aUserReadsFollowsSearchesSubmitsResizesAndQuits() throws Exception {
        try (Tmux terminal = mdb("127.0.0.1:" + server.getAddress().getPort(), "--private", "--timeout", "240")) {
            terminal.await("Tides 潮汐(?s).*Top");
            assertThat(terminal.modes()).isEqualTo("1100");

            terminal.press("Tab").await("→ http://\\S+/springs");
            terminal.press("Enter").await("follow the full moon");
            terminal.press("f", "neap tide", "Enter").await("You sent q=neap\\+tide, with GPC 1");
            terminal.press("H", "H").await("Tides 潮汐(?s).*→ http");

            String found = terminal.press("/", "note 25", "Enter").await("Note 25(?s).*1 of 1");
            assertThat(found).doesNotContain("Start with", SENTENCE);
            terminal.press("z", "t").await("\\A\n  Note 25");
            terminal.resize(200, 30);
            terminal.await("\\A\n {56}Note 25: " + SENTENCE);

            assertThat(terminal.press("q").await("status \\d+")).startsWith("status 0, restored");
            assertThat(terminal.modes()).isEqualTo("0011");
        }
    }

    @Test
    void mdbAloneOpensTheStartPageAndASignalRestoresTheTerminal() throws Exception {
        try (Tmux terminal = mdb()) {
            terminal.await("type an address");
            long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
            ProcessHandle.of(pid).orElseThrow().destroy();
            assertThat(terminal.await("status \\d+"))
                    .contains("status 143, restored")
                    .doesNotContain("Exception");
            assertThat(terminal.modes()).isEqualTo("0011");
        }
    }
}
