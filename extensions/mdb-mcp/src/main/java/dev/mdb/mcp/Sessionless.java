package dev.mdb.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Progress;
import dev.mdb.mcp.tool.Tool;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpAsyncNotifier;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The same tools in the protocol's revision 2026-07-28, which has no handshake. The SDK has a separate server for it,
 * which is made when a client first speaks that way.
 */
final class Sessionless {
    private final String version;
    private final String instructions;
    private final List<Tool> tools;
    private final Calls calls;
    private @Nullable McpServer server;

    Sessionless(String version, String instructions, List<Tool> tools, Calls calls) {
        this.version = version;
        this.instructions = instructions;
        this.tools = tools;
        this.calls = calls;
    }

    /** Each request of this revision names it. */
    static boolean takes(JsonNode params) {
        return params.path("_meta").has(McpSchema.MetaKeys.PROTOCOL_VERSION);
    }

    /** Returns the messages that answer a request: any progress, then the response. */
    Flux<Object> answer(String method, Object id, Object params) {
        return server().handle(McpTransportContext.EMPTY, new JSONRPCRequest(method, id, params))
                .flatMapMany(response -> {
                    if (response instanceof McpTransportResponse.Streaming streaming) {
                        return streaming.messages().cast(Object.class);
                    }
                    return Flux.<Object>just(
                            response instanceof McpTransportResponse.Result result
                                    ? result.response()
                                    : ((McpTransportResponse.Error) response).response());
                });
    }

    private synchronized McpServer server() {
        if (server == null) {
            JacksonMcpJsonMapper mapper = new JacksonMcpJsonMapper(Json.MAPPER);
            server = McpServer.builder()
                    .serverInfo(McpSchema.Implementation.builder(Server.NAME, version)
                            .build())
                    .instructions(instructions)
                    .jsonMapper(mapper)
                    .feature(ToolsFeature.ofAsync(
                            new Offer(tools.stream().map(this::offer).toList()),
                            mapper,
                            // Each Param checks its own value, and says how to put it right.
                            (schema, content) -> ValidationResponse.asValid(String.valueOf(content)),
                            0,
                            McpSchema.CacheScope.PRIVATE))
                    .build();
        }
        return server;
    }

    private McpAsyncTool offer(Tool tool) {
        return McpAsyncTool.of(
                Json.MAPPER.convertValue(tool.definition(), McpSchema.Tool.class),
                (context, request) -> Mono.just(McpAsyncResponse.streaming(client -> call(tool, request, client))));
    }

    private Mono<McpSchema.CallToolOutcome> call(
            Tool tool, McpSchema.CallToolRequest request, McpAsyncNotifier client) {
        Progress progress = new Progress(
                (done, total, message) -> client.progress(done, total, message).subscribe());
        return calls.start(tool, request.arguments(), progress)
                .map(result -> Json.MAPPER.convertValue(result, McpSchema.CallToolResult.class));
    }

    private record Offer(List<McpAsyncTool> tools) implements McpAsyncToolRepository {
        @Override
        public Mono<ToolsPage> list(McpRequestContext context, @Nullable String cursor) {
            return Mono.just(
                    ToolsPage.of(tools.stream().map(McpAsyncTool::definition).toList()));
        }

        @Override
        public Mono<McpAsyncTool> find(McpRequestContext context, String name) {
            return Flux.fromIterable(tools)
                    .filter(tool -> tool.definition().name().equals(name))
                    .next();
        }
    }
}
