package dev.mdb.mcp.scout;

import static dev.mdb.mcp.tool.Tool.Effect.ADDS;
import static dev.mdb.mcp.tool.Tool.Effect.DESTROYS;
import static dev.mdb.mcp.tool.Tool.Effect.READS;

import dev.mdb.Document;
import dev.mdb.Scope;
import dev.mdb.mcp.excerpt.Excerpts;
import dev.mdb.mcp.pages.PageParams;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.ToolError;
import dev.mdb.scout.ConsoleMessage;
import dev.mdb.scout.DomNode;
import dev.mdb.scout.ScreenshotOptions;
import dev.mdb.scout.Session;
import dev.mdb.scout.Tab;
import dev.mdb.spi.Cookie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reading the page as it is now. */
final class TabContentTools {
    static final Param<Optional<String>> OUTPUT_DIR =
            Param.text("output_dir", "In place of the response folder.").optional();

    private static final int MAX_RESULT = 2_000;
    // As Base64 this is 5 MB, and a larger picture would crowd out a conversation.
    private static final int MAX_IMAGE_BYTES = 3_750_000;
    private static final Param<Integer> MAX_LENGTH =
            Param.integer("max_length", "At most 7,000 are given.", 1).orElse(5_000);
    private static final Param<Integer> START =
            Param.integer("start_index", "", 0).orElse(0);
    private static final Param<Integer> TREE_DEPTH =
            Param.integer("depth", "", 0, 12).orElse(2);
    private static final Param<Integer> PATH_DEPTH =
            Param.integer("depth", "", 0, 12).orElse(3);
    private static final Param<String> PATH = Param.text("path", "Such as html>body>div.list:nth-child(2).");
    private static final Param<String> TEXT = Param.text("text", "");
    private static final Param<String> CODE =
            Param.text("code", "JavaScript; empty to read messages.").orElse("");
    private static final Param<Integer> TAIL = Param.integer("tail", "How many of the last messages; 0 means 30.", 0)
            .orElse(0);
    private static final Param<String> FILTER =
            Param.text("filter", "Text that messages must hold.").orElse("");
    private static final Param<Boolean> ALL_DOMAINS = Param.flag("all_domains", "");
    private static final Param<Boolean> ALL_INFO =
            Param.flag("all_info", "Gives the values, which are otherwise masked.");
    private static final Param<String> NAME = Param.text("name", "").orElse("");
    private static final Param<Boolean> FULL_PAGE = Param.flag("full_page", "").orElse(true);
    private static final Param<Boolean> IMAGE =
            Param.flag("image", "Gives the picture too. Best with full_page false.");
    private static final Param<String> SCOPE = PageParams.SCOPE.orElse("all");
    private static final Param<String> SECTION =
            Param.text("section", "Only this heading, or \"Parent > Heading\".").orElse("");
    private static final Param<String> MODE =
            Param.choice("mode", "", "all", "dom").orElse("all");
    private static final Param<Optional<String>> KEYWORD =
            Param.text("keyword", "").optional();
    private static final Param<Optional<String>> URL =
            Param.text("url", "A page to load first.").optional();

    /** The text that slices are being cut from, so that they join up even if the page changes. */
    private record Fetched(Tab tab, String url, List<String> choice, String markdown) {}

    private final LiveSession live;
    private @Nullable Fetched fetched;

    TabContentTools(LiveSession live) {
        this.live = live;
    }

    List<Tool> tools() {
        return List.of(
                Tool.named(
                                "ved_fetch",
                                READS,
                                "Gives the page as markdown, a slice at a time. start_index 0 reads it anew.")
                        .takes(SCOPE, SECTION, Excerpts.QUERY, MAX_LENGTH, START, LiveSession.TAB)
                        .runs(live.inTurn(this::fetch)),
                Tool.named(
                                "ved_dom_tree",
                                READS,
                                "Gives the top of the element tree, frames and shadow roots included.")
                        .takes(TREE_DEPTH, LiveSession.TAB)
                        .runs(live.inTurn(call -> live.liveTab(call).dom().outline(call.get(TREE_DEPTH)))),
                Tool.named("ved_dom_locate", READS, "Gives the element tree at a path.")
                        .takes(PATH, PATH_DEPTH, LiveSession.TAB)
                        .runs(live.inTurn(this::locate)),
                Tool.named(
                                "ved_dom_search",
                                READS,
                                "Gives the paths of the elements whose text or attributes hold a text.")
                        .takes(TEXT, ScoutOutput.OFFSET, ScoutOutput.LIMIT, LiveSession.TAB)
                        .runs(live.inTurn(call -> search(live.liveTab(call), call.get(TEXT), call))),
                Tool.named("ved_console", DESTROYS, "Runs JavaScript in the page, or reads its console.")
                        .takes(CODE, TAIL, FILTER, LiveSession.TAB)
                        .runs(live.inTurn(this::console)),
                Tool.named("ved_cookies", READS, "Lists the page's cookies.")
                        .takes(ALL_DOMAINS, ALL_INFO, LiveSession.TAB)
                        .local()
                        .runs(live.inTurn(this::cookies)),
                Tool.named("ved_screenshot", ADDS, "Saves a picture of the page.")
                        .takes(NAME, FULL_PAGE, IMAGE, OUTPUT_DIR)
                        .runs(live.answeringInTurn(this::screenshot)),
                Tool.named(
                                "ved_scan",
                                ADDS,
                                "Gives an overview of the page and its data sources; with mode dom, searches its elements.")
                        .takes(MODE, KEYWORD, URL, ScoutOutput.OFFSET, ScoutOutput.LIMIT)
                        .runs(live.inTurn(this::scan)));
    }

    private String fetch(Call call) {
        Tab tab = live.liveTab(call);
        Fetched page = fetched;
        String note = "";
        String section = call.get(SECTION).strip();
        String query = call.get(Excerpts.QUERY).strip();
        List<String> choice = List.of(call.get(SCOPE), section, query);
        if (call.get(START) == 0
                || page == null
                || !page.tab().equals(tab)
                || !page.choice().equals(choice)
                || !page.url().equals(tab.url())) {
            Document document =
                    tab.document(PageParams.in(Scope.valueOf(call.get(SCOPE).toUpperCase(Locale.ROOT))));
            page = new Fetched(
                    tab,
                    tab.url(),
                    choice,
                    Excerpts.of(document, section, query).body().stripTrailing());
            fetched = page;
            note = call.get(START) == 0 ? "" : "; the page was read anew";
        }
        String text = page.markdown();
        int start = ScoutOutput.boundary(text, Math.min(call.get(START), text.length()));
        int end = ScoutOutput.boundary(
                text, Math.min(text.length(), start + Math.max(2, Math.min(call.get(MAX_LENGTH), ScoutOutput.PAGE))));
        return text.substring(start, end) + "\n[characters " + start + "-" + end + " of " + text.length()
                + (end < text.length() ? "; next start_index " + end : "") + note + "]";
    }

    private String locate(Call call) {
        DomNode node = live.liveTab(call).dom().locate(call.get(PATH));
        return node.path() + "\n" + node.outline(call.get(PATH_DEPTH));
    }

    private static String search(Tab tab, String text, Call call) {
        if (text.isBlank()) {
            throw new ToolError("there is nothing to look for", "give a text");
        }
        return ScoutOutput.page(
                "elements",
                tab.dom().search(text).stream()
                        .map(node -> node.path()
                                + (node.text().isEmpty() ? "" : " \"" + ScoutOutput.cut(node.text(), 100) + "\""))
                        .toList(),
                call);
    }

    private String console(Call call) {
        Tab tab = live.liveTab(call);
        if (!call.get(CODE).isBlank()) {
            String result = tab.js(call.get(CODE)).toString();
            return ScoutOutput.cut(result, MAX_RESULT)
                    + (result.length() > MAX_RESULT ? "\n[cut from " + result.length() + " characters]" : "");
        }
        String filter = call.get(FILTER).toLowerCase(Locale.ROOT);
        List<String> messages = tab.console().stream()
                .map(ConsoleMessage::toString)
                .filter(line -> line.toLowerCase(Locale.ROOT).contains(filter))
                .toList();
        int shown = Math.min(messages.size(), call.get(TAIL) == 0 ? 30 : call.get(TAIL));
        return messages.stream()
                        .skip(messages.size() - shown)
                        .map(line -> line + "\n")
                        .collect(Collectors.joining()) + "[the last " + shown + " of " + messages.size() + " messages]";
    }

    private String cookies(Call call) {
        Tab tab = live.tab(call);
        Session session = live.session();
        List<Cookie> cookies = call.get(ALL_DOMAINS)
                ? (call.get(ALL_INFO) ? session.unmaskedCookies() : session.cookies())
                : (call.get(ALL_INFO) ? tab.unmaskedCookies() : tab.cookies());
        return cookies.stream()
                        .map(cookie -> cookie.name() + "=" + cookie.value() + " " + cookie.domain() + cookie.path()
                                + (cookie.secure() ? " secure" : "") + (cookie.httpOnly() ? " httpOnly" : "")
                                + cookie.expires().map(time -> " until " + time).orElse("") + "\n")
                        .collect(Collectors.joining())
                + "[cookies: " + cookies.size() + "]";
    }

    private Answer screenshot(Call call) {
        Path folder = live.folder(call.get(OUTPUT_DIR));
        Tab tab = live.tab(live.session(), "");
        ScreenshotOptions options =
                ScreenshotOptions.builder().wholePage(call.get(FULL_PAGE)).build();
        Path file = tab.saveScreenshot(folder, call.get(NAME), options);
        Answer saved = Answer.text("saved: " + file);
        try {
            if (!call.get(IMAGE)) {
                return saved;
            }
            return Files.size(file) <= MAX_IMAGE_BYTES
                    ? saved.showing(Files.readAllBytes(file))
                    : saved.remarking("The picture is too large to give here; ask again with full_page false.");
        } catch (IOException e) {
            throw new ToolError("the picture in " + file + " cannot be read back", "ask again", e);
        }
    }

    private String scan(Call call) {
        Optional<String> address = call.get(URL).filter(url -> !url.isBlank()).map(live::address);
        address.ifPresent(url -> live.observed(live.opened()).tab().goTo(url));
        Tab tab = live.tab(live.session(), "");
        String keyword = call.get(KEYWORD).orElse("");
        if (call.get(MODE).equals("dom")) {
            return search(tab, keyword, call);
        }
        tab.waitForNetworkIdle(Duration.ofMillis(300), Duration.ofSeconds(3));
        return "page: " + tab.facts(List.of()) + "\nscripts: "
                + tab.scripts().list().size() + "\n"
                + ScoutOutput.page("data sources", DataTools.summaries(DataTools.matching(tab, keyword), false), call);
    }
}
