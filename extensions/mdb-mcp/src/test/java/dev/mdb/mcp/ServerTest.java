package dev.mdb.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.Tool.Effect;
import dev.mdb.mcp.tool.ToolSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The protocol, with tools that do nothing else. The real tools are tried through the command line's tests. */
@Timeout(60)
class ServerTest implements ToolSet {
    private static final Param<Integer> SIZE = Param.integer("size", "", 1, 9).orElse(3);

    private final PipedOutputStream client = new PipedOutputStream();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final CountDownLatch interrupted = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.named("echo", Effect.READS, "").takes(SIZE).runs(call -> Answer.text("size " + call.get(SIZE))),
                Tool.named("break", Effect.READS, "").runs(call -> {
                    throw new StackOverflowError();
                }),
                Tool.named("wait", Effect.READS, "").runs(call -> {
                    call.progress().step("waiting");
                    try {
                        new CountDownLatch(1).await();
                    } catch (InterruptedException e) {
                        interrupted.countDown();
                    }
                    return Answer.text("late");
                }));
    }

    @Override
    public String instructions() {
        return "";
    }

    @Override
    public void close() {
        closed.countDown();
    }

    @BeforeEach
    void start() throws Exception {
        OutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                lines.add(toString(UTF_8));
                reset();
            }
        };
        Stdio transport = new Stdio(new PipedInputStream(client, Stdio.MAX_LINE_BYTES * 2), out, lines::add);
        new Thread(() -> Server.serve(List.of(this), "1", transport)).start();
        assertThat(ask("{'jsonrpc':'2.0','id':'p','method':'ping'}").has("result"))
                .isTrue();
        ask("\uFEFF{'jsonrpc':'2.0','id':0,'method':'initialize','params':{'protocolVersion':'2025-11-25',"
                + "'capabilities':{},'clientInfo':{'name':'test','version':'1'}}}\r");
        send("{'jsonrpc':'2.0','method':'notifications/initialized'}");
    }

    @AfterEach
    void stop() throws Exception {
        client.close();
        closed.await();
    }

    @Test
    void argumentsFollowTheirSchema() throws Exception {
        assertThat(ask("{'jsonrpc':'2.0','id':1,'method':'tools/list'}").at("/result/tools/0/inputSchema"))
                .isEqualTo(Json.parse("""
                        {"type":"object","additionalProperties":false,
                         "properties":{"size":{"type":"integer","minimum":1,"maximum":9,"default":3}}}"""));
        assertThat(text(ask(call("echo", "{'size':null}")))).isEqualTo("size 3");
        assertThat(text(ask(call("echo", "{'size':4.0}")))).isEqualTo("size 4");
        for (String wrong : List.of("10", "1.5", "'4'")) {
            assertThat(text(ask(call("echo", "{'size':" + wrong + "}")))).endsWith("a whole number from 1 to 9");
        }
    }

    @Test
    void livesOnAfterBadLinesAndBrokenTools() throws Exception {
        assertThat(ask("\n\nnot json").at("/error/code").asInt()).isEqualTo(-32700);
        assertThat(ask("[1]").at("/error/code").asInt()).isEqualTo(-32600);
        assertThat(ask(" ".repeat(Stdio.MAX_LINE_BYTES + 1)).toString()).contains("16 MiB");
        assertThat(ask(call("absent", "{}")).has("error")).isTrue();
        assertThat(ask(call("echo", "7")).has("error")).isTrue();
        JsonNode broken = ask(call("break", "{}"));
        assertThat(broken.at("/result/isError").asBoolean()).isTrue();
        assertThat(text(broken)).startsWith("internal error");
        assertThat(text(ask(call("echo", "{}")))).isEqualTo("size 3");
    }

    @Test
    void aSlowCallKeepsReportingUntilItIsCancelled() throws Exception {
        JsonNode first = ask(call("wait", "{}")).get("params");
        JsonNode second = Json.parse(lines.take()).get("params");
        assertThat(second.get("message").asText()).isEqualTo("waiting");
        assertThat(second.get("progress").asDouble())
                .isGreaterThan(first.get("progress").asDouble());
        send("{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':'wait'}}");
        interrupted.await();
        stop();
        assertThat(lines).allMatch(line -> line.contains("notifications/progress"));
    }

    @Test
    void theRevisionWithoutAHandshakeHasTheSameToolsAndCancellation() throws Exception {
        String request = "{'jsonrpc':'2.0','id':5,'method':'%s','params':{%s'_meta':{'progressToken':1,"
                + "'io.modelcontextprotocol/protocolVersion':'2026-07-28',"
                + "'io.modelcontextprotocol/clientCapabilities':{}}}}";
        assertThat(ask(request.formatted("server/discover", "")).toString()).contains("2026-07-28", "mdbrowse");
        assertThat(ask(request.formatted("tools/list", "")).at("/result/tools"))
                .isEqualTo(ask("{'jsonrpc':'2.0','id':1,'method':'tools/list'}").at("/result/tools"));
        JsonNode echo = ask(request.formatted("tools/call", "'name':'echo','arguments':{'size':5},"));
        assertThat(text(echo)).isEqualTo("size 5");
        assertThat(echo.at("/result/resultType").asText()).isEqualTo("complete");
        assertThat(ask(request.formatted("tools/call", "'name':'wait',")).toString())
                .contains("waiting");
        send("{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':5}}");
        interrupted.await();
    }

    @Test
    void theEndOfInputInterruptsWhatIsRunning() throws Exception {
        ask(call("wait", "{}"));
        stop();
        assertThat(interrupted.getCount()).isZero();
    }

    private static String call(String tool, String arguments) {
        return "{'jsonrpc':'2.0','id':'" + tool + "','method':'tools/call','params':{'name':'" + tool + "','arguments':"
                + arguments + (tool.equals("wait") ? ",'_meta':{'progressToken':1}}}" : "}}");
    }

    private static String text(JsonNode response) {
        return response.at("/result/content/0/text").asText();
    }

    private JsonNode ask(String line) throws Exception {
        send(line);
        return Json.parse(lines.take());
    }

    private void send(String line) throws IOException {
        client.write((line.replace('\'', '"') + "\n").getBytes(UTF_8));
        client.flush();
    }
}
