package dev.mdb.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One tool: what an agent is told about it, and what it does. It runs on a thread of its own, beside other calls; it is
 * cancelled by an interrupt, and fails by throwing a {@link ToolError} or an {@code MdbException}.
 *
 * <pre>{@code
 * Param<String> url = Param.text("url", "The page's address.");
 * Tool.named("page_title", Effect.READS, "Gives a page's title.")
 *         .takes(url)
 *         .runs(call -> Answer.text(titleOf(limits.target(call.get(url)))));
 * }</pre>
 */
public final class Tool {
    /** What a call does to its surroundings. Clients decide by this when to ask the user. */
    public enum Effect {
        READS,
        /** Makes something new, and loses nothing. */
        ADDS,
        /** May change or remove what is there. */
        DESTROYS
    }

    private final Builder declared;
    private final Function<Call, Answer> work;

    private Tool(Builder declared, Function<Call, Answer> work) {
        this.declared = declared;
        this.work = work;
    }

    /** Starts a tool. The description is short, and says when to use it. */
    public static Builder named(String name, Effect effect, String description) {
        return new Builder(name, effect, description);
    }

    public String name() {
        return declared.name;
    }

    public boolean isInterruptible() {
        return declared.interruptible;
    }

    /** Checks all the arguments, and only then does the work. */
    public Answer call(JsonNode arguments, Progress progress) {
        check(arguments);
        return work.apply(new Call(arguments, progress));
    }

    /** Refuses arguments that are unknown, missing or do not fit. */
    public void check(JsonNode arguments) {
        List<String> names = declared.params.stream().map(Param::name).toList();
        arguments.fieldNames().forEachRemaining(given -> {
            if (!names.contains(given)) {
                throw new ToolError(
                        name() + " has no argument \"" + given + "\"",
                        names.isEmpty() ? "give none" : "it takes " + String.join(", ", names));
            }
        });
        declared.params.forEach(param -> param.from(arguments));
    }

    public McpSchema.Tool definition() {
        Schema input = Schema.OBJECT.and("properties", Map.of());
        for (Param<?> param : declared.params) {
            input = param.addTo(input);
        }
        McpSchema.Tool.Builder tool = McpSchema.Tool.builder(
                        name(),
                        Json.toMap(input.and("additionalProperties", false).json()))
                .description(declared.description)
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(declared.effect == Effect.READS)
                        .destructiveHint(declared.effect == Effect.DESTROYS)
                        .openWorldHint(!declared.local)
                        .build());
        if (declared.output != null) {
            tool.outputSchema(Json.toMap(declared.output.json()));
        }
        return tool.build();
    }

    public static final class Builder {
        private final String name;
        private final Effect effect;
        private final String description;
        private final List<Param<?>> params = new ArrayList<>();
        private @Nullable Schema output;
        private boolean local;
        private boolean interruptible = true;

        private Builder(String name, Effect effect, String description) {
            this.name = name;
            this.effect = effect;
            this.description = description;
        }

        public Builder takes(Param<?>... more) {
            params.addAll(List.of(more));
            return this;
        }

        /** Says that the tool answers with {@link Answer#object}. */
        public Builder gives(Schema object) {
            output = object;
            return this;
        }

        /** Says that the tool answers with {@link Answer#list}. */
        public Builder givesListOf(Schema item) {
            return gives(Schema.OBJECT.with(Answer.LIST_KEY, Schema.listOf(item)));
        }

        /** Says that the tool does not reach the web. */
        public Builder local() {
            local = true;
            return this;
        }

        /** Lets a cancelled call finish unheard, for short work on files that an interrupt would close. */
        public Builder uninterrupted() {
            interruptible = false;
            return this;
        }

        public Tool runs(Function<Call, Answer> work) {
            return new Tool(this, work);
        }
    }
}
