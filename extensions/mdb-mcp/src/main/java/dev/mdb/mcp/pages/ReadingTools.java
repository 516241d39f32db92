package dev.mdb.mcp.pages;

import static dev.mdb.mcp.excerpt.Excerpts.QUERY;
import static dev.mdb.mcp.excerpt.Excerpts.SECTION;
import static dev.mdb.mcp.pages.PageParams.COMMENTS;
import static dev.mdb.mcp.pages.PageParams.DETECT_WALLS;
import static dev.mdb.mcp.pages.PageParams.PRIVATE;
import static dev.mdb.mcp.pages.PageParams.SCOPE;
import static dev.mdb.mcp.pages.PageParams.URL;
import static dev.mdb.mcp.pages.PageParams.WAIT_SELECTOR;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.Link;
import dev.mdb.Scope;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Engine;
import dev.mdb.engine.PageRequest;
import dev.mdb.mcp.excerpt.Excerpts;
import dev.mdb.mcp.excerpt.OutlineListing;
import dev.mdb.mcp.excerpt.Place;
import dev.mdb.mcp.excerpt.Text;
import dev.mdb.mcp.excerpt.Text.Budget;
import dev.mdb.mcp.pages.Slices.View;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Progress;
import dev.mdb.mcp.tool.Schema;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.Tool.Effect;
import dev.mdb.mcp.tool.ToolError;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The tools that read the web. */
final class ReadingTools {
    /** Past 50,000 characters, a common client puts a file's path in an answer's place. This leaves room for notes. */
    static final Param<Integer> MAX_CHARS = Param.integer("max_chars", "", 1).orElse(48_000);

    private static final String AGAIN = "call again with";
    private static final Param<Integer> MAX_RESULT_CHARS = MAX_CHARS.orElse(40_000);
    private static final Param<Optional<Integer>> MAX_TOKENS =
            Param.integer("max_tokens", "Counted with o200k_base.", 1).optional();
    private static final Param<Integer> START_CHAR = Param.integer(
                    "start_char", "From the end of a cut answer; keep the other arguments.", 0)
            .orElse(0);
    private static final Param<Boolean> RELOAD = Param.flag("reload", "Pass over the cache of the last minute.");
    private static final Param<String> BACKEND = Param.text(
                    "backend", "html (no browser), adaptive (one if needed), or a plugin.")
            .orElse("native");
    private static final Param<Boolean> EXTERNAL_FALLBACK =
            Param.flag("allow_external_fallback", "Ignored: there is no external backend to fall back to.");
    private static final Param<String> TERMS = Param.text("query", "");
    private static final Param<Integer> MAX_ITEMS =
            Param.integer("max_items", "", 1).orElse(500);
    private static final Param<Integer> MAX_LINKS =
            Param.integer("max_links", "", 1).orElse(200);
    private static final Param<String> PATTERN = Param.text(
                    "pattern", "Regular expression (RE2, any case) for the text or the address.")
            .orElse("");

    private final Pages pages;
    private final Engine engine;
    private final Slices slices;

    ReadingTools(Pages pages, Slices slices) {
        this.pages = pages;
        this.engine = pages.engine();
        this.slices = slices;
    }

    List<Tool> tools() {
        return List.of(
                Tool.named(
                                "fetch_page",
                                Effect.READS,
                                "Read a web page (rendered in a browser), PDF or feed as markdown. For one fact from a"
                                        + " long page, give query, section or a #fragment. \"feed:URL\" reads a site's feed.")
                        .takes(URL, SCOPE, SECTION, QUERY, MAX_TOKENS, MAX_CHARS, START_CHAR, PRIVATE, WAIT_SELECTOR)
                        .takes(COMMENTS, DETECT_WALLS, ActionParams.ACTIONS, RELOAD, BACKEND, EXTERNAL_FALLBACK)
                        .runs(this::fetch),
                Tool.named(
                                "page_outline",
                                Effect.READS,
                                "List a page's headings and reference entries, to choose a section for fetch_page.")
                        .takes(URL, SCOPE, SECTION, MAX_ITEMS, PRIVATE, WAIT_SELECTOR, COMMENTS, DETECT_WALLS)
                        .givesListOf(OutlineListing.ROW)
                        .runs(call -> OutlineListing.of(
                                pages.load(pages.request(call), PageParams.compileOptions(call), call.progress()),
                                call.get(SECTION),
                                call.get(MAX_ITEMS))),
                Tool.named("page_links", Effect.READS, "List a page's links, navigation included, to find where to go.")
                        .takes(URL, PATTERN, MAX_LINKS, PRIVATE)
                        .givesListOf(Schema.OBJECT.withTexts("text", "href"))
                        .runs(this::links),
                Tool.named("search_web", Effect.READS, "Search the web when you have no address. Gives linked results.")
                        .takes(TERMS, MAX_RESULT_CHARS, START_CHAR, PRIVATE)
                        .runs(this::search),
                Tool.named(
                                "fetch_archived",
                                Effect.READS,
                                "Read the Wayback Machine's copy of a page that is gone or blocked. This tells"
                                        + " archive.org the address.")
                        .takes(URL, MAX_CHARS, START_CHAR)
                        .runs(this::archived));
    }

    private Answer fetch(Call call) {
        PageRequest request = pages.request(call).withBackend(call.get(BACKEND)).withReload(call.get(RELOAD));
        View view = new View(
                request.target().url(),
                request.options(),
                request.backend().orElse("native"),
                PageParams.compileOptions(call),
                call.get(SECTION).strip(),
                call.get(QUERY).strip());
        return read(call, MAX_CHARS, view, () -> excerpt(request, view, call.progress()));
    }

    private Text excerpt(PageRequest request, View view, Progress progress) {
        Bundle bundle = pages.capture(request, progress);
        Document page = engine.compile(bundle, view.compile());
        return Place.in(view.source())
                .filter(place -> view.section().isEmpty() && view.query().isEmpty())
                .map(place -> Excerpts.at(place, page, bundle.tree()))
                .orElseGet(() -> Excerpts.of(page, view.section(), view.query()));
    }

    private Answer search(Call call) {
        String terms = call.get(TERMS).strip();
        if (terms.isEmpty()) {
            throw new ToolError("query is blank", "give the words to search for");
        }
        CaptureOptions options = PageParams.captureOptions(call);
        return read(call, MAX_RESULT_CHARS, View.of("search " + terms, options, Scope.MAIN), () -> {
            call.progress().step("searching");
            Bundle page = engine.search(terms, options);
            Text text = main(page);
            // A list of results is all selected.
            return page.hasSelection()
                    ? text
                    : text.withHead("> The search gave no results. This is the engine's own page.\n\n" + text.head());
        });
    }

    private Answer archived(Call call) {
        Target target = pages.request(call).target();
        CaptureOptions options = CaptureOptions.defaults();
        try {
            return read(call, MAX_CHARS, View.of("archived " + target.url(), options, Scope.MAIN), () -> {
                call.progress().step("asking the Wayback Machine");
                return main(engine.web().archived(target.url(), options).orElseThrow(NoCopy::new));
            });
        } catch (NoCopy e) {
            return Answer.text("The Wayback Machine has no copy of " + target + ".");
        }
    }

    private Answer links(Call call) {
        LinkPattern pattern = new LinkPattern(call.get(PATTERN));
        List<Link> links = pattern.filter(pages.load(call, Scope.ALL).links());
        int max = call.get(MAX_LINKS);
        Answer answer = Answer.list(links.stream()
                .limit(max)
                .map(link -> Json.object().put("text", link.text()).put("href", link.url()))
                .toList());
        return links.size() <= max
                ? answer
                : answer.remarking(
                        "These are the first " + max + " of " + links.size() + "; give a pattern, or raise max_links.");
    }

    private Text main(Bundle bundle) {
        return Text.of(engine.compile(bundle, PageParams.in(Scope.MAIN)));
    }

    private Answer read(Call call, Param<Integer> maxChars, View view, Supplier<Text> load) {
        Budget budget = new Budget(call.get(maxChars), call.get(MAX_TOKENS).orElse(Integer.MAX_VALUE));
        return Answer.text(slices.read(view, call.get(START_CHAR), budget, load, AGAIN));
    }

    /** That there is no copy is an answer, not a failure. */
    private static final class NoCopy extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
