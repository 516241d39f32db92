package dev.mdb.mcp;

import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Limits;
import dev.mdb.mcp.tool.Progress;
import dev.mdb.mcp.tool.Setup;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.ToolSet;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema.ProgressNotification;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The server for one client. */
public final class Server {
    static final String NAME = "mdbrowse";

    private Server() {}

    /** Starts to set up a server. The guard of the limits replaces any in the settings. */
    public static Builder builder(Environment environment, EngineSettings.Builder settings, Limits limits) {
        return new Builder(
                environment,
                settings.cache(true).addressGuard(limits.guard().orElse(null)).build(),
                limits);
    }

    /** Serves until the input ends, and then closes the sets. */
    static void serve(List<ToolSet> sets, String version, Stdio transport) {
        try (Calls calls = new Calls()) {
            List<Tool> tools =
                    sets.stream().flatMap(set -> set.tools().stream()).toList();
            String instructions = sets.stream().map(ToolSet::instructions).collect(Collectors.joining("\n\n"));
            McpServer.AsyncSpecification<?> server = McpServer.async(transport)
                    .serverInfo(NAME, version)
                    .instructions(instructions)
                    .capabilities(ServerCapabilities.builder().tools(false).build())
                    .jsonMapper(new JacksonMcpJsonMapper(Json.MAPPER))
                    // The validator is slow to load, so the handshake does without it.
                    .jsonSchemaValidator((schema, content) -> Validator.INSTANCE.validate(schema, content))
                    // Each Param checks its own value, and says how to put it right.
                    .validateToolInputs(false);
            for (Tool tool : tools) {
                server.toolCall(
                        tool.definition(),
                        (client, request) ->
                                calls.start(tool, request.arguments(), progress(client, request.progressToken())));
            }
            server.build();
            transport.serve(new Sessionless(version, instructions, tools, calls));
        } finally {
            close(sets);
        }
    }

    private static Progress progress(McpAsyncServerExchange client, @Nullable Object token) {
        if (token == null) {
            return new Progress(Progress.Listener.NONE);
        }
        return new Progress((done, total, message) -> client.progressNotification(
                        new ProgressNotification(token, done, total, message))
                .subscribe());
    }

    /** Closes every set, even if one fails to. */
    private static void close(List<ToolSet> sets) {
        if (!sets.isEmpty()) {
            try (ToolSet unused = sets.get(0)) {
                close(sets.subList(1, sets.size()));
            }
        }
    }

    private static final class Validator {
        static final JsonSchemaValidator INSTANCE = new DefaultJsonSchemaValidator(Json.MAPPER);
    }

    /** Sets up a server. Not thread-safe. */
    public static final class Builder {
        private final Environment environment;
        private final EngineSettings settings;
        private final Limits limits;
        private ToolChoice tools = ToolChoice.PAGES;
        private String version = "unknown";
        private Consumer<String> notes = note -> {};

        private Builder(Environment environment, EngineSettings settings, Limits limits) {
            this.environment = environment;
            this.settings = settings;
            this.limits = limits;
        }

        /** Chooses the tools. The default is {@link ToolChoice#PAGES}. */
        public Builder tools(ToolChoice tools) {
            this.tools = tools;
            return this;
        }

        /** Sets the version that clients are told. */
        public Builder version(String version) {
            this.version = version;
            return this;
        }

        /** Takes lines for the user's log, from any thread. */
        public Builder notes(Consumer<String> notes) {
            this.notes = notes;
            return this;
        }

        /**
         * Serves until {@code in} ends, and then ends the browsers.
         *
         * @throws dev.mdb.MdbException before anything is read, if a variable is malformed or a plugin is broken
         */
        public void serve(InputStream in, OutputStream out) {
            Server.serve(
                    tools.open(new Setup(environment, settings, limits, notes)), version, new Stdio(in, out, notes));
        }
    }
}
