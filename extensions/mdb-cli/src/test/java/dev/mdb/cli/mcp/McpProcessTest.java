package dev.mdb.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The process, line by line, for what the SDK's client hides or cannot do. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class McpProcessTest {
    @TempDir
    Path home;

    private final Site site = new Site();
    private Process server;

    @AfterEach
    void stop() {
        server.destroy();
        site.close();
    }

    @Test
    void cancelsOneCallBesideAnotherAndEndsWithItsInput() throws Exception {
        CountDownLatch asked = new CountDownLatch(1);
        CountDownLatch dropped = new CountDownLatch(1);
        String endless = site.on("/endless.bin", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try {
                while (true) {
                    exchange.getResponseBody().write(new byte[1024]);
                    exchange.getResponseBody().flush();
                    asked.countDown();
                    Thread.sleep(50);
                }
            } catch (IOException | InterruptedException e) {
                dropped.countDown();
            }
        });
        server = Agent.isolated(home)
                .command(Agent.command("--allow-private-network"))
                .redirectError(home.resolve("errors").toFile())
                .start();
        Writer in = server.outputWriter(UTF_8);
        BufferedReader out = server.inputReader(UTF_8);
        send(
                in,
                "'id':1,'method':'initialize','params':{'protocolVersion':'2025-06-18','capabilities':{},"
                        + "'clientInfo':{'name':'test','version':'1'}}");
        assertThat(answer(out).at("/result/protocolVersion").asText()).isEqualTo("2025-06-18");
        assertThat(server.descendants()).as("no browser yet").isEmpty();
        send(in, "'method':'notifications/initialized'");

        send(in, call(2, "download_document", endless));
        assertThat(asked.await(60, SECONDS)).isTrue();
        send(in, call(3, "fetch_page", site.page("/", "Home", "<p>Größe 🌊")));
        assertThat(answer(out).toString()).contains("\"id\":3", "Größe 🌊");

        send(in, "'method':'notifications/cancelled','params':{'requestId':2}");
        assertThat(dropped.await(60, SECONDS)).isTrue();
        List<ProcessHandle> browser = server.descendants().toList();
        assertThat(browser).isNotEmpty();
        in.close();
        assertThat(out.lines()).as("a cancelled call has no answer").isEmpty();
        assertThat(server.waitFor()).isZero();
        for (ProcessHandle process : browser) {
            // A process that has ended has no command, even before it is reaped.
            while (process.info().command().isPresent()) {
                Thread.sleep(50);
            }
        }
        assertThat(home.resolve("downloads")).isDirectoryNotContaining(file -> true);
        assertThat(home.resolve("errors")).isEmptyFile();
    }

    @Test
    void otherCommandsDoNotLoadTheSdk() throws Exception {
        List<String> command = new ArrayList<>(Agent.command());
        command.set(command.size() - 1, "--help");
        command.add(1, "-verbose:class");
        server = Agent.isolated(home).command(command).start();
        assertThat(new String(server.getInputStream().readAllBytes(), UTF_8))
                .contains("dev.mdb.cli.mcp.McpCommand")
                .doesNotContain(" io.modelcontextprotocol.", " reactor.", " dev.mdb.mcp.Server");
    }

    private static String call(int id, String tool, String url) {
        return "'id':" + id + ",'method':'tools/call','params':{'name':'" + tool + "','arguments':{'url':'" + url
                + "'}}";
    }

    private static void send(Writer in, String members) throws IOException {
        in.write(("{'jsonrpc':'2.0'," + members + "}\n").replace('\'', '"'));
        in.flush();
    }

    private static JsonNode answer(BufferedReader out) throws IOException {
        return Agent.JSON.readTree(out.readLine());
    }
}
