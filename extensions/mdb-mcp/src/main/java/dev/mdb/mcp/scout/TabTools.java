package dev.mdb.mcp.scout;

import static dev.mdb.mcp.tool.Tool.Effect.ADDS;
import static dev.mdb.mcp.tool.Tool.Effect.DESTROYS;
import static dev.mdb.mcp.tool.Tool.Effect.READS;

import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.scout.BrowserDownload;
import dev.mdb.scout.PageFacts;
import dev.mdb.scout.Session;
import dev.mdb.scout.Tab;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The session and its tabs. */
final class TabTools {
    private static final Param<String> ID = Param.text("tab", "A tab's id.");
    private static final Param<String> IDS =
            Param.text("tab", "Ids, with commas; empty for the current tab.").orElse("");
    private static final Param<String> KEYWORDS = Param.text("keywords", "Words to show the text around, with commas.")
            .orElse("");

    private final LiveSession live;

    TabTools(LiveSession live) {
        this.live = live;
    }

    List<Tool> tools() {
        return List.of(
                Tool.named("ved_open", DESTROYS, "Starts the browser session afresh, with one blank tab. Logins stay.")
                        .local()
                        .runs(live.inTurn(call -> open())),
                Tool.named(
                                "ved_close",
                                DESTROYS,
                                "Ends the session and discards its records. An attached browser is only left.")
                        .local()
                        .runs(live.inTurn(call -> close())),
                Tool.named(
                                "ved_status",
                                READS,
                                "Gives what has changed, the tabs, and the page's facts and controls. Clears STATE_STALE.")
                        .takes(KEYWORDS)
                        .local()
                        .runs(live.inTurn(this::status)),
                Tool.named("ved_tabs", READS, "Lists the tabs; * is the current one. Clears STATE_STALE.")
                        .local()
                        .runs(live.inTurn(call -> tabs(live.session()))),
                Tool.named("ved_tab_switch", ADDS, "Makes another tab the current one.")
                        .takes(ID)
                        .local()
                        .runs(live.inTurn(this::switchTab)),
                Tool.named("ved_tab_close", DESTROYS, "Closes tabs, and discards their records.")
                        .takes(IDS)
                        .local()
                        .runs(live.inTurn(this::closeTabs)));
    }

    private String open() {
        boolean used = live.ifOpen().isPresent();
        Session session = live.opened();
        if (used) {
            Tab fresh = session.newTab();
            // The tabs of an attached browser are its user's.
            session.tabs().stream()
                    .filter(tab -> !tab.equals(fresh) && !session.isAttached())
                    .forEach(Tab::close);
        }
        session.acknowledgeChanges();
        return (session.isAttached() ? "attached" : "launched") + "\n" + tabs(session);
    }

    private String close() {
        String done = live.ifOpen()
                .map(open -> open.isAttached() ? "disconnected" : "closed")
                .orElse("no session was open");
        live.end();
        return done;
    }

    private static String tabs(Session session) {
        // The current tab may have closed, and then another takes its place.
        session.tab();
        return session.acknowledgeChanges().stream()
                        .map(change -> "changed: " + change + "\n")
                        .collect(Collectors.joining())
                + ScoutOutput.first("tabs", session.tabs(), 100);
    }

    private String status(Call call) {
        if (live.ifOpen().isEmpty()) {
            return "no session is open";
        }
        Session session = live.session();
        StringJoiner text = new StringJoiner("\n").add(tabs(session));
        text.add("records: " + session.bytesHeld() + " bytes held, " + session.recordsDropped() + " dropped for room");
        List<BrowserDownload> downloads = session.downloads();
        downloads.stream()
                .skip(Math.max(0, downloads.size() - 5))
                .forEach(download -> text.add("download: " + download));
        Tab tab = session.tab();
        if (tab.dialog().isPresent()) {
            text.add("dialog: " + tab.dialog().get());
        } else if (LiveSession.isWeb(tab)) {
            PageFacts facts = tab.facts(ScoutOutput.commaList(call.get(KEYWORDS)));
            text.add("page: " + facts);
            facts.snippets()
                    .forEach((word, found) ->
                            text.add("\"" + word + "\": " + (found.isEmpty() ? "absent" : String.join(" | ", found))));
            text.add(controls(facts, true, 30)).add(controls(facts, false, 10));
        }
        return text.toString();
    }

    static String controls(PageFacts facts, boolean visible, int limit) {
        return ScoutOutput.first(
                visible ? "visible controls" : "hidden controls",
                facts.controls().stream()
                        .filter(control -> control.visible() == visible)
                        .toList(),
                limit);
    }

    private String switchTab(Call call) {
        Session session = live.observed(live.session());
        session.switchTo(live.tab(session, call.get(ID))).activate();
        return tabs(session);
    }

    private String closeTabs(Call call) {
        Session session = live.observed(live.session());
        List<String> ids = ScoutOutput.commaList(call.get(IDS));
        List<Tab> tabs = ids.isEmpty()
                ? List.of(session.tab())
                : ids.stream().map(session::tab).toList();
        tabs.forEach(Tab::close);
        return "closed " + tabs.stream().map(Tab::id).collect(Collectors.joining(", ")) + "\n" + tabs(session);
    }
}
