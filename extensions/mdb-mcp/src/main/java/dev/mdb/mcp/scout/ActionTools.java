package dev.mdb.mcp.scout;

import static dev.mdb.mcp.tool.Tool.Effect.ADDS;
import static dev.mdb.mcp.tool.Tool.Effect.DESTROYS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.MdbException;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Schema;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.ToolError;
import dev.mdb.scout.DataRecord;
import dev.mdb.scout.DomNode;
import dev.mdb.scout.Effect;
import dev.mdb.scout.PageFacts;
import dev.mdb.scout.Session;
import dev.mdb.scout.Tab;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** Going to pages, and acting on them. */
final class ActionTools {
    private static final int MAX_ACTIONS = 30;
    private static final String[] KINDS = {
        "input", "fill", "type", "click", "hover", "select", "scroll", "press", "upload", "accept", "dismiss"
    };
    private static final Param<String> URL = Param.text("url", "");
    private static final Param<Boolean> NEW_TAB = Param.flag("new_tab", "");
    private static final Param<Integer> DEPTH =
            Param.integer("depth", "Levels of the element tree.", 0, 8).orElse(2);
    private static final Param<Integer> LIMIT =
            Param.integer("limit", "Data sources to list.", 1, 100).orElse(10);
    private static final Param<String> KIND = Param.choice("action", "", KINDS);
    private static final Param<String> ACTION =
            Param.text("action", "One of " + String.join(", ", KINDS) + ".").orElse("");
    private static final Param<String> VALUE = Param.of(
                    "value",
                    "The text, option, key or file; for scroll: top, bottom, up, down or pixels.",
                    Schema.TEXT,
                    "a string",
                    value -> value.isTextual() || value.isNumber(),
                    JsonNode::asText)
            .orElse("");
    private static final Param<String> TARGET = Param.text(
                    "target", "Visible text or label, css=SELECTOR, xpath=PATH or xy=X,Y.")
            .orElse("");
    private static final Param<List<JsonNode>> ACTIONS = Param.objects(
                    "actions",
                    "Several, in order.",
                    Schema.OBJECT
                            .with("action", Schema.oneOf(List.of(KINDS)))
                            .withOptional("value", Schema.TEXT)
                            .withOptional("target", Schema.TEXT))
            .orElse(List.of());
    private static final Param<Optional<String>> PATH =
            Param.text("path_contains", "").optional();
    private static final Param<Optional<String>> METHOD =
            Param.text("method", "").optional();

    private final LiveSession live;

    ActionTools(LiveSession live) {
        this.live = live;
    }

    List<Tool> tools() {
        return List.of(
                Tool.named("ved_goto", ADDS, "Loads a page, and gives its outline, data sources and controls.")
                        .takes(URL, NEW_TAB, DEPTH, LIMIT)
                        .runs(live.inTurn(this::goTo)),
                Tool.named(
                                "ved_act",
                                DESTROYS,
                                "Acts on the page, waits, and gives what that caused. input fills a field and presses Enter;"
                                        + " fill only fills; accept and dismiss answer a dialog.")
                        .takes(ACTION, VALUE, TARGET, ACTIONS)
                        .runs(live.inTurn(this::act)),
                Tool.named(
                                "ved_peek",
                                ADDS,
                                "Loads a page in a new tab, and describes its first matching data request.")
                        .takes(URL, PATH, METHOD)
                        .runs(live.inTurn(this::peek)));
    }

    private String goTo(Call call) {
        String address = live.address(call.get(URL));
        Session session = live.observed(live.opened());
        Tab tab = call.get(NEW_TAB) ? session.newTab() : session.tab();
        Effect effect = tab.goTo(address);
        if (!tab.isOpen() || !LiveSession.isWeb(tab)) {
            return "the tab shows no web page";
        }
        if (effect.dialog().isPresent() || effect.navigatedTo().isEmpty()) {
            return effect.toString();
        }
        PageFacts facts = tab.facts(List.of());
        StringJoiner text = new StringJoiner("\n").add("tab " + tab.id() + ": " + facts);
        effect.wall().ifPresent(wall -> text.add("wall: " + wall.id()));
        effect.requests().stream()
                .filter(request -> request.type() == DataRecord.Type.DOCUMENT && request.status() >= 400)
                .limit(3)
                .forEach(request -> text.add("document: " + request));
        effect.consoleErrors().stream()
                .limit(3)
                .forEach(error -> text.add("console: " + ScoutOutput.cut(error.toString(), 300)));
        if (!effect.settled()) {
            text.add("the page was still busy when the wait ended");
        }
        DomNode root = tab.dom();
        DomNode body = root.children().stream()
                .filter(child -> child.tag().equals("body"))
                .findFirst()
                .orElse(root);
        return text.add(ScoutOutput.cut(body.outline(call.get(DEPTH)).stripTrailing(), 3_000))
                .add(ScoutOutput.first(
                        "data sources", DataTools.summaries(tab.data().endpoints(), false), call.get(LIMIT)))
                .add(TabTools.controls(facts, true, 12))
                .toString();
    }

    private String act(Call call) {
        List<JsonNode> actions = call.get(ACTIONS).isEmpty() ? List.of(call.arguments()) : call.get(ACTIONS);
        if (actions.size() > MAX_ACTIONS) {
            throw new ToolError("there are more than " + MAX_ACTIONS + " actions", "split them");
        }
        List<Function<Tab, Effect>> steps = actions.stream().map(this::parse).toList();
        Session session = live.observed(live.session());
        StringJoiner text = new StringJoiner("\n");
        for (int i = 0; i < steps.size(); i++) {
            String label = steps.size() == 1
                    ? ""
                    : (i + 1) + ". " + KIND.from(actions.get(i)) + " " + TARGET.from(actions.get(i)) + "\n";
            try {
                text.add(label + steps.get(i).apply(live.tab(session, "")));
            } catch (MdbException e) {
                if (i == 0) {
                    throw e;
                }
                throw new ToolError(
                        ScoutOutput.cut(text.toString(), ScoutOutput.PAGE) + "\n" + label + "failed: " + e.problem(),
                        e.remedy(),
                        e);
            }
        }
        return text.toString();
    }

    private Function<Tab, Effect> parse(JsonNode action) {
        String target = TARGET.from(action);
        String value = VALUE.from(action);
        return switch (KIND.from(action)) {
            case "input" -> tab -> tab.submit(target, value);
            case "fill" -> tab -> tab.fill(target, value);
            case "type" -> tab -> tab.type(value);
            case "click" -> tab -> tab.click(target.isEmpty() ? value : target);
            case "hover" -> tab -> tab.hover(target);
            case "select" -> tab -> tab.select(target, value);
            case "scroll" -> tab -> tab.scroll(target, value);
            case "press" -> tab -> tab.press(value);
            case "upload" -> tab -> tab.upload(target, List.of(live.fileToUpload(value)));
            case "accept" -> tab -> tab.acceptDialog(value);
            default -> Tab::dismissDialog;
        };
    }

    private String peek(Call call) {
        String address = live.address(call.get(URL));
        Tab tab = live.opened().newTab();
        tab.goTo(address);
        List<DataRecord> data =
                tab.data().records().stream().filter(DataRecord::isData).toList();
        return "tab " + tab.id() + "\n"
                + data.stream()
                        .filter(found -> found.url().contains(call.get(PATH).orElse("")))
                        .filter(found -> call.get(METHOD)
                                .filter(method -> !method.isEmpty())
                                .map(found.method()::equalsIgnoreCase)
                                .orElse(true))
                        .findFirst()
                        .map(found -> DataTools.describe(found, false))
                        .orElseGet(() -> "none of its " + data.size() + " data records matches");
    }
}
