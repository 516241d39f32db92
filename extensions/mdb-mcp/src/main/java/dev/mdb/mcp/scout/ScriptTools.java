package dev.mdb.mcp.scout;

import static dev.mdb.mcp.tool.Tool.Effect.DESTROYS;
import static dev.mdb.mcp.tool.Tool.Effect.READS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.scout.Observation;
import dev.mdb.scout.Scripts;
import dev.mdb.scout.SourceLine;
import dev.mdb.scout.Trigger;
import dev.mdb.scout.WatchPoint;
import dev.mdb.scout.WatchPoints;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The page's scripts, and watch points. */
final class ScriptTools {
    private static final int MAX_HITS = 10;
    private static final int MAX_LINE = 2_000;
    private static final Param<String> QUERY = Param.text("query", "A text or a /regex/.");
    private static final Param<Integer> FILES =
            Param.integer("limit", "Scripts to list.", 1, 50).orElse(5);
    private static final Param<Integer> PER_FILE =
            Param.integer("per_file", "", 1, 50).orElse(5);
    private static final Param<String> URL = Param.text("url", "A script's address, or a part of it.");
    private static final Param<String> FIND = QUERY.orElse("");
    private static final Param<Integer> CONTEXT =
            Param.integer("context_lines", "", 0, 100).orElse(3);
    private static final Param<Integer> START =
            Param.integer("start_line", "From 1.", 0).orElse(0);
    private static final Param<Integer> COUNT =
            Param.integer("line_count", "", 1, 2_000).orElse(50);

    private static final Param<String> TYPE = Param.choice("type", "", "request", "js");
    private static final Param<String> ID = Param.text("id", "").orElse("");
    private static final Param<Integer> MAX =
            Param.integer("max", "Hits; 0 for no limit.", 0).orElse(1);
    private static final Param<String> PATTERN =
            Param.text("pattern", "For request: a part of the address, a glob or a /regex/.");
    private static final Param<Integer> LINE = Param.integer("line", "For js, with url.", 1);
    private static final Param<Integer> COLUMN = Param.integer("column", "", 1).orElse(1);
    private static final Param<List<String>> VARIABLES =
            Param.texts("variables", "Empty for all local ones.").orElse(List.of());
    private static final Param<List<JsonNode>> POINTS = Param.objects(
                    "observations",
                    "Watch points to add.",
                    Param.schemaOf(
                            TYPE, ID, MAX, PATTERN.optional(), URL.optional(), LINE.optional(), COLUMN, VARIABLES))
            .orElse(List.of());
    private static final Param<Boolean> COLLECT = Param.flag("collect", "Waits for what they have seen, and takes it.");
    private static final Param<Double> TIMEOUT =
            Param.number("timeout", "Seconds.", 0, 120).orElse(15.0);
    private static final Param<Integer> LIMIT =
            Param.integer("limit", "", 1, 100).orElse(5);
    private static final Param<String> REMOVE =
            Param.text("remove", "Ids with commas, or all.").orElse("");

    private final LiveSession live;

    ScriptTools(LiveSession live) {
        this.live = live;
    }

    List<Tool> tools() {
        return List.of(
                Tool.named("ved_list_scripts", READS, "Lists the page's scripts.")
                        .takes(ScoutOutput.OFFSET, ScoutOutput.LIMIT, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(call -> ScoutOutput.page(
                                "scripts", live.tab(call).scripts().list(), call))),
                Tool.named("ved_search_scripts", READS, "Searches the page's scripts; gives line:column.")
                        .takes(QUERY, FILES, PER_FILE, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(this::search)),
                Tool.named(
                                "ved_script_source",
                                READS,
                                "Gives numbered lines of a script, or those around a query's first 10 hits.")
                        .takes(URL, FIND, CONTEXT, START, COUNT, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(this::source)),
                Tool.named(
                                "ved_watch",
                                DESTROYS,
                                "Watches for requests, or records variables at a script's line without stopping the page."
                                        + " Add points, act, then collect. With no arguments, lists them.")
                        .takes(POINTS, COLLECT, TIMEOUT, LIMIT, REMOVE, LiveSession.TAB)
                        .runs(live.inTurn(this::watch)));
    }

    private String search(Call call) {
        Map<String, List<SourceLine>> files = live.tab(call).scripts().search(call.get(QUERY)).stream()
                .collect(Collectors.groupingBy(SourceLine::url, LinkedHashMap::new, Collectors.toList()));
        return ScoutOutput.first(
                "scripts",
                files.entrySet().stream()
                        .map(file -> ScoutOutput.cut(file.getKey(), 300) + " ("
                                + file.getValue().size() + " matches)"
                                + file.getValue().stream()
                                        .limit(call.get(PER_FILE))
                                        .map(line -> "\n  " + line)
                                        .collect(Collectors.joining()))
                        .toList(),
                call.get(FILES));
    }

    private String source(Call call) {
        Scripts scripts = live.tab(call).scripts();
        List<SourceLine> lines = scripts.read(call.get(URL));
        if (!call.get(FIND).isEmpty()) {
            List<SourceLine> hits = scripts.search(call.get(FIND), call.get(URL));
            return hits.stream()
                            .limit(MAX_HITS)
                            .map(hit -> lines.stream()
                                    .filter(line -> Math.abs(line.line() - hit.line()) <= call.get(CONTEXT))
                                    .map(line -> line.line() == hit.line()
                                            ? "> " + hit
                                            : "  " + ScoutOutput.cut(line.toString(), 200))
                                    .collect(Collectors.joining("\n", "", "\n\n")))
                            .collect(Collectors.joining())
                    + "[matches: " + hits.size() + "]";
        }
        StringBuilder text = new StringBuilder();
        int shown = 0;
        for (SourceLine line : lines) {
            if (line.line() >= call.get(START)) {
                String numbered = ScoutOutput.cut(line.toString(), MAX_LINE);
                if (shown++ == call.get(COUNT) || text.length() + numbered.length() > ScoutOutput.PAGE) {
                    return text + "[of " + lines.size() + " lines; next start_line " + line.line() + "]";
                }
                text.append(numbered).append('\n');
            }
        }
        return text + "[the end of " + lines.size() + " lines]";
    }

    private String watch(Call call) {
        WatchPoints watches = live.tab(call).watchPoints();
        List<String> removed = call.get(REMOVE).strip().equals("all")
                ? watches.list().stream().map(WatchPoint::id).toList()
                : ScoutOutput.commaList(call.get(REMOVE));
        removed.forEach(watches::remove);
        for (JsonNode point : call.get(POINTS)) {
            Trigger trigger = TYPE.from(point).equals("request")
                    ? Trigger.onRequest(PATTERN.from(point))
                    : Trigger.onLine(URL.from(point), LINE.from(point))
                            .withColumn(COLUMN.from(point))
                            .withVariables(VARIABLES.from(point));
            watches.add(trigger.withId(ID.from(point)).withMaxHits(MAX.from(point)));
        }
        StringJoiner text = new StringJoiner("\n");
        if (call.get(COLLECT)) {
            List<Observation> seen =
                    watches.collect(Duration.ofMillis((long) (call.get(TIMEOUT) * 1000)), call.get(LIMIT));
            seen.forEach(one -> text.add(one.toString()));
            text.add("[observations: " + seen.size() + " taken, " + watches.waiting() + " left]");
        }
        return text.add(ScoutOutput.first("watch points", watches.list(), 50)).toString();
    }
}
