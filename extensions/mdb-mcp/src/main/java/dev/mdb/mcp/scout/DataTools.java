package dev.mdb.mcp.scout;

import static dev.mdb.mcp.tool.Tool.Effect.ADDS;
import static dev.mdb.mcp.tool.Tool.Effect.DESTROYS;
import static dev.mdb.mcp.tool.Tool.Effect.READS;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Schema;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.ToolError;
import dev.mdb.scout.DataRecord;
import dev.mdb.scout.DataRequest;
import dev.mdb.scout.Endpoint;
import dev.mdb.scout.Field;
import dev.mdb.scout.Hit;
import dev.mdb.scout.Tab;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The records of requests, messages and embedded data. */
final class DataTools {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final int FIELDS = 30;
    private static final Param<Optional<String>> FILTER =
            Param.text("keyword", "Only those that hold this.").optional();
    private static final Param<Boolean> ASSETS = Param.flag("assets", "Also lists scripts, styles and images.");
    private static final Param<Integer> INDEX = Param.integer("index", "A record's number; 0 for the newest data.", 0)
            .orElse(0);
    private static final Param<String> INDICES =
            Param.text("indices", "Several numbers, with commas.").orElse("");
    private static final Param<String> DETAIL =
            Param.choice("detail", "", "preview", "full").orElse("preview");
    private static final Param<Boolean> REVEAL =
            Param.flag("reveal", "Gives tokens and passwords, which are otherwise masked.");
    private static final Param<String> KEYWORD = Param.text("keyword", "Commas mean or.");
    private static final Param<String> VALUE = Param.text("value", "As the page shows it.");
    private static final Param<String> FORMAT = Param.choice(
                    "format", "raw writes a file; compact only gives the fields.", "both", "raw", "compact")
            .orElse("both");
    private static final Param<String> URL =
            Param.text("url", "For a new request; empty to replay a record.").orElse("");
    private static final Param<Optional<String>> METHOD =
            Param.text("method", "The record's, or else GET.").optional();
    private static final Param<String> PARAMS = json("params", "Query parameters to set, as a JSON object.");
    private static final Param<String> BODY = json("body", "Replaces the body.");
    private static final Param<String> HEADERS = json("headers", "Headers to set, as a JSON object.");

    private final LiveSession live;

    DataTools(LiveSession live) {
        this.live = live;
    }

    // Clients often send the object itself where its text is asked for.
    private static Param<String> json(String name, String description) {
        return Param.of(
                        name,
                        description,
                        Schema.TEXT,
                        "JSON in a string",
                        value -> value.isTextual() || value.isContainerNode(),
                        value -> value.isTextual() ? value.asText() : value.toString())
                .orElse("");
    }

    List<Tool> tools() {
        return List.of(
                Tool.named(
                                "ved_apis",
                                READS,
                                "Lists the tab's data sources by endpoint: requests, streams, embedded JSON and globals.")
                        .takes(FILTER, ScoutOutput.OFFSET, ScoutOutput.LIMIT, ASSETS, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(call -> ScoutOutput.page(
                                "data sources",
                                summaries(
                                        matching(
                                                live.tab(call), call.get(FILTER).orElse("")),
                                        call.get(ASSETS)),
                                call))),
                Tool.named(
                                "ved_inspect",
                                READS,
                                "Gives a record's request and fields; with detail full, its headers and body too.")
                        .takes(INDEX, DETAIL, INDICES, REVEAL, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(call -> chosen(call).stream()
                                .map(found -> describe(found, call.get(DETAIL).equals("full")))
                                .collect(Collectors.joining("\n\n")))),
                Tool.named("ved_search", READS, "Lists the records that hold a keyword.")
                        .takes(KEYWORD, ScoutOutput.OFFSET, ScoutOutput.LIMIT, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(this::search)),
                Tool.named("ved_context", READS, "Gives the field paths and values where a keyword stands in records.")
                        .takes(KEYWORD, ScoutOutput.OFFSET, ScoutOutput.LIMIT, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(call -> ScoutOutput.page("places", hits(call), call))),
                Tool.named(
                                "ved_trace_value",
                                READS,
                                "Finds where a shown value comes from: responses, messages, embedded data, globals, scripts, the page.")
                        .takes(VALUE, ScoutOutput.OFFSET, ScoutOutput.LIMIT, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(call ->
                                ScoutOutput.page("places", live.tab(call).data().trace(call.get(VALUE)), call))),
                Tool.named("ved_export", ADDS, "Saves records as JSON files, or gives their fields.")
                        .takes(INDEX, INDICES, FORMAT, TabContentTools.OUTPUT_DIR, REVEAL, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(call -> export(chosen(call), call))),
                Tool.named("ved_export_all", ADDS, "Does ved_export for the newest record of each data source.")
                        .takes(FORMAT, TabContentTools.OUTPUT_DIR, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(call -> export(
                                live.tab(call).data().endpoints().stream()
                                        .map(Endpoint::latest)
                                        .filter(DataRecord::isData)
                                        .toList(),
                                call))),
                Tool.named(
                                "ved_request",
                                DESTROYS,
                                "Replays a record's request, changed or not, or sends a new one, with the browser's cookies.")
                        .takes(INDEX, URL, METHOD, PARAMS, BODY, HEADERS, LiveSession.TAB)
                        .runs(live.inTurn(this::request)));
    }

    static List<Endpoint> matching(Tab tab, String keyword) {
        List<Endpoint> all = tab.data().endpoints();
        if (keyword.isBlank()) {
            return all;
        }
        Set<String> holding = tab.data().search(ScoutOutput.commaList(keyword)).stream()
                .map(Hit::origin)
                .collect(Collectors.toSet());
        String word = keyword.strip().toLowerCase(Locale.ROOT);
        return all.stream()
                .filter(endpoint -> holding.contains(endpoint.name())
                        || endpoint.name().toLowerCase(Locale.ROOT).contains(word))
                .toList();
    }

    /** A line for each endpoint: requests and streams first, then what the page holds, then documents. */
    static List<String> summaries(List<Endpoint> endpoints, boolean assets) {
        List<DataRecord.Type> order = List.of(
                DataRecord.Type.API,
                DataRecord.Type.WEB_SOCKET,
                DataRecord.Type.EVENT_STREAM,
                DataRecord.Type.EMBEDDED,
                DataRecord.Type.GLOBAL,
                DataRecord.Type.DOCUMENT,
                DataRecord.Type.ASSET);
        return endpoints.stream()
                .filter(endpoint -> assets || endpoint.latest().type() != DataRecord.Type.ASSET)
                .sorted(Comparator.comparingInt(
                        endpoint -> order.indexOf(endpoint.latest().type())))
                .map(DataTools::summary)
                .toList();
    }

    private static String summary(Endpoint endpoint) {
        DataRecord latest = endpoint.latest();
        List<DataRecord> held = endpoint.records();
        String others = held.stream()
                .skip(Math.max(0, held.size() - 4))
                .filter(other -> other.id() != latest.id())
                .map(other -> " #" + other.id())
                .collect(Collectors.joining());
        String fields = latest.fields().stream()
                .map(field -> field.path().replaceFirst("(?<=[^.\\[\\]])[.\\[].*", ""))
                .distinct()
                .limit(8)
                .collect(Collectors.joining(", "));
        return "#" + latest.id() + " " + endpoint + (latest.status() == 0 ? "" : " " + latest.status())
                + latest.note().map(note -> " (" + note + ")").orElse("")
                + (fields.isEmpty() ? "" : " {" + ScoutOutput.cut(fields, 150) + "}")
                + (others.isEmpty() ? "" : " also" + others);
    }

    static String describe(DataRecord found, boolean full) {
        StringJoiner text = new StringJoiner("\n").add(found.toString());
        if (full) {
            found.requestHeaders()
                    .forEach((name, value) -> text.add("> " + name + ": " + ScoutOutput.cut(value, 2_000)));
            found.responseHeaders()
                    .forEach((name, value) -> text.add("< " + name + ": " + ScoutOutput.cut(value, 300)));
        }
        if (!found.requestBody().isEmpty()) {
            text.add("sent: " + (full ? found.requestBody() : ScoutOutput.cut(found.requestBody(), 500)));
        }
        List<Field> fields = found.fields();
        if (!fields.isEmpty() && !full) {
            text.add(ScoutOutput.first("fields", fields, FIELDS));
        }
        String body = found.body();
        if (!body.isEmpty()) {
            text.add("body (" + body.length() + " characters): " + (full ? body : ScoutOutput.cut(body, 500)));
        }
        return text.toString();
    }

    private List<DataRecord> chosen(Call call) {
        List<String> numbers = ScoutOutput.commaList(call.get(INDICES));
        if (numbers.size() > 100 || !numbers.stream().allMatch(number -> number.matches("#?\\d{1,9}"))) {
            throw new ToolError("indices does not fit", "give at most 100 numbers, with commas");
        }
        List<Integer> ids = numbers.isEmpty()
                ? List.of(call.get(INDEX))
                : numbers.stream()
                        .map(number -> Integer.valueOf(number.replace("#", "")))
                        .toList();
        return ids.stream()
                .map(id -> recordAt(id, call))
                .map(found -> call.get(REVEAL) ? found.unmasked() : found)
                .toList();
    }

    private DataRecord recordAt(int id, Call call) {
        if (id != 0) {
            return live.session().record(id);
        }
        // What the page holds is recorded when it is asked for, so it would always be the newest.
        return live.tab(call).data().records().stream()
                .filter(DataRecord::isData)
                .max(Comparator.comparing((DataRecord found) -> found.type() == DataRecord.Type.API)
                        .thenComparingInt(DataRecord::id))
                .orElseThrow(
                        () -> new ToolError("the tab has no data records", "name a document's record by its index"));
    }

    private List<Hit> hits(Call call) {
        List<String> keywords = ScoutOutput.commaList(call.get(KEYWORD));
        if (keywords.isEmpty() || keywords.size() > 20) {
            throw new ToolError("keyword does not fit", "give 1 to 20 words, with commas");
        }
        return live.tab(call).data().search(keywords);
    }

    private String search(Call call) {
        Map<String, Long> counts = hits(call).stream()
                .flatMap(hit -> hit.source().stream())
                .collect(Collectors.groupingBy(DataRecord::toString, LinkedHashMap::new, Collectors.counting()));
        return ScoutOutput.page(
                "records",
                counts.entrySet().stream()
                        .map(found -> found.getKey() + ": " + found.getValue() + " matches")
                        .toList(),
                call);
    }

    private String export(List<DataRecord> records, Call call) {
        String format = call.get(FORMAT);
        Optional<Path> folder = format.equals("compact")
                ? Optional.empty()
                : Optional.of(live.folder(call.get(TabContentTools.OUTPUT_DIR)));
        StringJoiner text = new StringJoiner("\n");
        for (DataRecord found : records) {
            text.add(found.toString());
            folder.ifPresent(place -> text.add("saved: " + found.export(place)));
            if (!format.equals("raw")) {
                text.add(ScoutOutput.first("fields", found.fields(), FIELDS));
            }
        }
        return text.add("[records: " + records.size() + "]").toString();
    }

    private String request(Call call) {
        boolean fresh = !call.get(URL).isBlank();
        DataRequest request =
                fresh ? DataRequest.to(live.address(call.get(URL))) : DataRequest.like(recordAt(call.get(INDEX), call));
        request = call.get(METHOD)
                .filter(method -> !method.isBlank())
                .map(request::withMethod)
                .orElse(request);
        for (Map.Entry<String, String> parameter :
                values(PARAMS, "params", call).entrySet()) {
            request = request.withParameter(parameter.getKey(), parameter.getValue());
        }
        for (Map.Entry<String, String> header : values(HEADERS, "headers", call).entrySet()) {
            request = request.withHeader(header.getKey(), header.getValue());
        }
        if (!call.get(BODY).isEmpty()) {
            request = request.withBody(call.get(BODY));
        }
        return describe(
                live.tab(live.opened(), call.get(LiveSession.TAB)).data().send(request), false);
    }

    private static Map<String, String> values(Param<String> param, String name, Call call) {
        String remedy = "write it as {\"name\": \"value\"}";
        JsonNode object;
        try {
            object = JSON.readTree(call.get(param).isBlank() ? "{}" : call.get(param));
        } catch (JsonProcessingException e) {
            throw new ToolError(name + " is not JSON", remedy, e);
        }
        if (!object.isObject()) {
            throw new ToolError(name + " is no JSON object", remedy);
        }
        Map<String, String> values = new LinkedHashMap<>();
        object.properties()
                .forEach(field -> values.put(
                        field.getKey(),
                        field.getValue().isTextual()
                                ? field.getValue().asText()
                                : field.getValue().toString()));
        return values;
    }
}
