package dev.mdb.mcp.pages;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mdb.CaptureOptions;
import dev.mdb.PageAction;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.ToolError;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** The argument that acts in a page before it is read. */
final class ActionParams {
    private static final Param<String> ACTION = Param.choice(
            "action",
            "",
            "click",
            "click_until_gone",
            "type",
            "choose",
            "press",
            "scroll_to",
            "scroll_to_end",
            "wait_for",
            "pause",
            "expand_all");
    private static final Param<String> TARGET = Param.text("target", "Visible text or CSS selector.");
    private static final Param<String> VALUE = Param.text("value", "The text, option, key or milliseconds.");
    private static final Set<PageAction.Kind> ONLY_LOOKING = Set.of(
            PageAction.Kind.SCROLL_TO,
            PageAction.Kind.SCROLL_TO_END,
            PageAction.Kind.WAIT_FOR,
            PageAction.Kind.PAUSE,
            PageAction.Kind.EXPAND_ALL);

    static final Param<List<JsonNode>> ACTIONS = Param.objects(
                    "actions",
                    "Done in order before reading. Clicks and keys imply private.",
                    Param.schemaOf(ACTION, TARGET.optional(), VALUE.optional()))
            .orElse(List.of());

    private ActionParams() {}

    /** Clients run a tool that only reads without asking, so it must not click or type as the user. */
    static CaptureOptions added(CaptureOptions options, Call call) {
        try {
            List<PageAction> actions =
                    call.get(ACTIONS).stream().map(ActionParams::read).toList();
            boolean onlyLooks = actions.stream().allMatch(action -> ONLY_LOOKING.contains(action.kind()));
            return options.toBuilder()
                    .actions(actions)
                    .privateMode(options.privateMode() || !onlyLooks)
                    .build();
        } catch (IllegalArgumentException e) {
            throw new ToolError(String.valueOf(e.getMessage()), "correct actions");
        }
    }

    private static PageAction read(JsonNode step) {
        return switch (ACTION.from(step)) {
            case "click" -> PageAction.click(TARGET.from(step));
            case "click_until_gone" -> PageAction.clickUntilGone(TARGET.from(step));
            case "type" -> PageAction.type(TARGET.from(step), VALUE.from(step));
            case "choose" -> PageAction.choose(TARGET.from(step), VALUE.from(step));
            case "press" -> PageAction.press(VALUE.from(step));
            case "scroll_to" -> PageAction.scrollTo(TARGET.from(step));
            case "scroll_to_end" -> PageAction.scrollToEnd();
            case "wait_for" -> PageAction.waitFor(TARGET.from(step));
            case "pause" ->
                PageAction.pause(Duration.ofMillis(step.path(VALUE.name()).asInt()));
            default -> PageAction.expandAll();
        };
    }
}
