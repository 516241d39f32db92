package dev.mdb.mcp.scout;

import static dev.mdb.mcp.tool.Tool.Effect.DESTROYS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Progress;
import dev.mdb.mcp.tool.Schema;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.ToolError;
import dev.mdb.scout.Chain;
import dev.mdb.scout.ChainRun;
import dev.mdb.scout.ElementState;
import dev.mdb.scout.StepResult;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code ved_chain}: the other tools as the steps of a chain. */
final class ChainTool {
    private static final Set<String> BARRED = Set.of("ved_close", "ved_tab_close");
    // What these give is their effect, which each step reports anyway.
    private static final Set<String> ACTING = Set.of("ved_act", "ved_goto");
    private static final Pattern RESUME_POINT = Pattern.compile("(\\w+):(\\d{1,4})");
    private static final int MAX_OUTPUT = 1_500;

    private static final Param<Optional<Integer>> MS =
            Param.integer("ms", "", 0, 60_000).optional();
    private static final Param<Optional<String>> NETWORK =
            Param.text("network", "A part of the address, or a glob.").optional();
    private static final Param<Optional<Integer>> IDLE =
            Param.integer("network_idle", "Quiet milliseconds.", 0, 60_000).optional();
    private static final Param<Optional<String>> ELEMENT =
            Param.text("element", "A CSS selector, text=TEXT or xpath=PATH.").optional();
    private static final Param<String> STATE =
            Param.choice("state", "", "visible", "hidden").orElse("visible");
    private static final Param<Double> TIMEOUT =
            Param.number("timeout", "Seconds.", 0, 60).orElse(10.0);
    private static final Param<Integer> TIMES = Param.integer("times", "", 1, 20);
    private static final Param<List<JsonNode>> REPEATED = Param.objects("steps", "", Schema.OBJECT);
    private static final Param<List<JsonNode>> STEPS = Param.objects(
                    "steps",
                    "Each has tool and args, or wait, or repeat.",
                    Schema.OBJECT
                            .withOptional("tool", Schema.TEXT)
                            .withOptional("args", Schema.OBJECT)
                            .withOptional("wait", Param.schemaOf(MS, NETWORK, IDLE, ELEMENT, STATE, TIMEOUT))
                            .withOptional("repeat", Param.schemaOf(TIMES, REPEATED)))
            .orElse(List.of());
    private static final Param<String> RESUME =
            Param.text("resume", "id:step of an earlier run.").orElse("");
    private static final Param<String> ON_ERROR =
            Param.choice("on_error", "", "stop", "continue").orElse("stop");
    private static final Param<Integer> DELAY =
            Param.integer("step_delay_ms", "", 0, 60_000).orElse(0);

    private final LiveSession live;
    private final Map<String, Tool> tools = new HashMap<>();
    // The call under way. A chain that is resumed reports to a later one than made it.
    private @Nullable Call caller;

    ChainTool(LiveSession live, List<Tool> others) {
        this.live = live;
        others.stream().filter(tool -> !BARRED.contains(tool.name())).forEach(tool -> tools.put(tool.name(), tool));
    }

    Tool tool() {
        return Tool.named(
                        "ved_chain",
                        DESTROYS,
                        "Runs up to 30 ved_ tools and waits in order, and gives what each caused. With no arguments, lists recent runs.")
                .takes(STEPS, RESUME, ON_ERROR, DELAY)
                .runs(live.inTurn(this::run));
    }

    private String run(Call call) {
        caller = call;
        if (!call.get(RESUME).isBlank()) {
            Matcher point = RESUME_POINT.matcher(call.get(RESUME).strip());
            if (!point.matches() || !call.get(STEPS).isEmpty()) {
                throw new ToolError("resume does not fit", "give it alone, as in c1:3");
            }
            return report(live.session().chains().resume(point.group(1), Integer.parseInt(point.group(2))));
        }
        if (call.get(STEPS).isEmpty()) {
            return ScoutOutput.first(
                    "runs",
                    live.ifOpen().map(session -> session.chains().recent()).orElse(List.of()),
                    20);
        }
        Chain chain = parse(call.get(STEPS))
                .continueOnError(call.get(ON_ERROR).equals("continue"))
                .delay(Duration.ofMillis(call.get(DELAY)))
                .build();
        return report(live.observed(live.opened()).chains().run(chain));
    }

    private Chain.Builder parse(List<JsonNode> steps) {
        Chain.Builder chain = Chain.builder();
        for (JsonNode step : steps) {
            if (Stream.of("tool", "wait", "repeat").filter(step::hasNonNull).count() != 1) {
                throw new ToolError("a step does not fit", "give each one of tool, wait and repeat");
            } else if (step.hasNonNull("tool")) {
                addTool(chain, step.path("tool").asText(), step.path("args"));
            } else if (step.hasNonNull("wait")) {
                addWait(chain, step.path("wait"));
            } else {
                chain.repeat(
                        TIMES.from(step.path("repeat")),
                        parse(REPEATED.from(step.path("repeat"))).build());
            }
        }
        return chain;
    }

    private void addTool(Chain.Builder chain, String name, JsonNode arguments) {
        Tool tool = tools.get(name);
        if (tool == null) {
            throw new ToolError(
                    "\"" + name + "\" cannot be a step",
                    "use any ved_ tool but ved_close, ved_tab_close and ved_chain");
        }
        tool.check(arguments);
        chain.step(name, tab -> {
            Progress progress = Objects.requireNonNull(caller).progress();
            progress.step(name);
            String output = tool.call(arguments, progress).texts().get(0);
            return ACTING.contains(name) ? "" : output;
        });
    }

    private static void addWait(Chain.Builder chain, JsonNode wait) {
        if (Stream.of(MS, NETWORK, IDLE, ELEMENT)
                        .filter(kind -> kind.from(wait).isPresent())
                        .count()
                != 1) {
            throw new ToolError("a wait does not fit", "give each one of ms, network, network_idle and element");
        }
        Duration timeout = Duration.ofMillis((long) (TIMEOUT.from(wait) * 1000));
        MS.from(wait).ifPresent(ms -> chain.pause(Duration.ofMillis(ms)));
        NETWORK.from(wait).ifPresent(pattern -> chain.waitForRequest(pattern, timeout));
        IDLE.from(wait).ifPresent(ms -> chain.waitForNetworkIdle(Duration.ofMillis(ms), timeout));
        ELEMENT.from(wait)
                .ifPresent(element -> chain.waitFor(
                        target(element),
                        STATE.from(wait).equals("visible") ? ElementState.VISIBLE : ElementState.HIDDEN,
                        timeout));
    }

    private static String target(String element) {
        if (element.startsWith("text=")) {
            return element.substring("text=".length());
        }
        return element.matches("(?s)(css=|xpath=|//).*") ? element : "css=" + element;
    }

    private static String report(ChainRun run) {
        StringJoiner text = new StringJoiner("\n").add(run.toString());
        for (StepResult step : run.results()) {
            text.add(step.toString());
            Stream.of(step.effect().toString(), ScoutOutput.cut(step.output(), MAX_OUTPUT))
                    .filter(part -> !part.equals("no change"))
                    .flatMap(String::lines)
                    .forEach(line -> text.add("   " + line));
        }
        if (!run.succeeded()) {
            throw new ToolError(
                    ScoutOutput.cut(text.toString(), ScoutOutput.PAGE) + "\nthe chain did not succeed",
                    run.stopReason().isPresent()
                            ? "it resumes at " + run.id() + ":" + run.nextStep()
                            : "it has run to its end");
        }
        return text.toString();
    }
}
