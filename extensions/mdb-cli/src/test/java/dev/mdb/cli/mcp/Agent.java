package dev.mdb.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.cli.Main;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ProgressNotification;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The SDK's client on a real {@code mdb mcp} process, which has a home folder of its own. Starting one is slow, so a test
 * class shares it. A tool's arguments are given as name, value, name, value.
 */
final class Agent implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();
    static final Duration PATIENCE = Duration.ofMinutes(2);

    final McpSyncClient client;
    final List<ProgressNotification> progress = new CopyOnWriteArrayList<>();
    private final AtomicInteger calls = new AtomicInteger();

    Agent(Path home, Map<String, String> variables, String... flags) {
        List<String> command = command(flags);
        ServerParameters server = ServerParameters.builder(command.get(0))
                .args(command.subList(1, command.size()))
                .env(variables)
                .build();
        StdioClientTransport transport = new StdioClientTransport(server, new JacksonMcpJsonMapper(JSON)) {
            @Override
            protected ProcessBuilder getProcessBuilder() {
                return isolated(home);
            }
        };
        transport.setStdErrorHandler(System.err::println);
        client = McpClient.sync(transport)
                .initializationTimeout(PATIENCE)
                .requestTimeout(PATIENCE)
                .progressConsumer(progress::add)
                .enableCallToolSchemaCaching(true)
                .build();
        client.initialize();
    }

    /** Returns the words that start the server. */
    static List<String> command(String... flags) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "mcp"));
        command.addAll(List.of(flags));
        return command;
    }

    /** Returns a process that sees none of the tester's settings, but for where the browser is. */
    static ProcessBuilder isolated(Path home) {
        ProcessBuilder process = new ProcessBuilder();
        process.environment()
                .keySet()
                .removeIf(name -> (name.startsWith("MDBROWSE_") && !name.equals("MDBROWSE_CHROME"))
                        || name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        process.environment()
                .putAll(Map.of(
                        "MDBROWSE_HOME", home.resolve("data").toString(),
                        "MDBROWSE_RUNTIME", home.resolve("runtime").toString(),
                        "MDBROWSE_DOWNLOADS", home.resolve("downloads").toString(),
                        "MDBROWSE_PLUGINS", home.toString(),
                        "MDBROWSE_NO_POLICY", "1",
                        "MDBROWSE_COOKIES", "none"));
        return process;
    }

    CallToolResult call(String tool, Object... arguments) {
        Map<String, Object> named = new LinkedHashMap<>();
        for (int i = 0; i < arguments.length; i += 2) {
            named.put((String) arguments[i], arguments[i + 1]);
        }
        return client.callTool(
                new CallToolRequest(tool, named, Map.of("progressToken", tool + "-" + calls.incrementAndGet())));
    }

    /** Calls a tool that has to succeed, and returns its text. */
    String text(String tool, Object... arguments) {
        return textOf(succeeded(call(tool, arguments)));
    }

    /** Calls a tool that has to succeed, and returns its structured content, or the list in that. */
    JsonNode data(String tool, Object... arguments) {
        JsonNode content = JSON.valueToTree(succeeded(call(tool, arguments)).structuredContent());
        return content.has("result") ? content.get("result") : content;
    }

    /** Calls a tool that has to fail, and returns its message. */
    String error(String tool, Object... arguments) {
        CallToolResult result = call(tool, arguments);
        assertThat(result.isError()).as("%s fails: %s", tool, textOf(result)).isTrue();
        return textOf(result);
    }

    static String textOf(CallToolResult result) {
        return ((TextContent) result.content().get(0)).text();
    }

    private static CallToolResult succeeded(CallToolResult result) {
        assertThat(result.isError()).as("%s", textOf(result)).isFalse();
        return result;
    }

    @Override
    public void close() {
        client.closeGracefully();
    }
}
