package dev.mdb.mcp.pages;

import static dev.mdb.mcp.pages.PageParams.PRIVATE;
import static dev.mdb.mcp.pages.PageParams.URL;

import dev.mdb.Scope;
import dev.mdb.engine.PageRequest;
import dev.mdb.mcp.excerpt.Text;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Schema;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.Tool.Effect;
import dev.mdb.store.Archive;
import dev.mdb.store.ArchiveEntry;
import dev.mdb.store.ScanResult;
import dev.mdb.store.WatchRequest;
import dev.mdb.store.Watches;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The tools for the user's archive and watches, which the command line shares. */
final class StoreTools {
    private static final Param<String> QUERY = Param.text("query", "Words and \"phrases\" that all have to occur.");
    private static final Param<Integer> MAX_RESULTS =
            Param.integer("max_results", "", 1).orElse(10);
    private static final Param<String> NAME = Param.text("name", "");
    private static final Param<String> NEW_NAME =
            Param.text("name", "By default it is made from the address.").orElse("");
    private static final Param<List<String>> NAMES =
            Param.texts("names", "None means all.").orElse(List.of());

    private final Pages pages;
    private final Archive archive;
    private final Watches watches;

    StoreTools(Pages pages, Archive archive) {
        this.pages = pages;
        this.archive = archive;
        // The user may watch a file from the command line, and an agent must not read that through a scan.
        this.watches = pages.engine()
                .watches(page -> pages.engine()
                        .capture(PageRequest.of(
                                        pages.limits().target(page.target().url()), page.options())
                                .withReload(true)));
    }

    List<Tool> tools() {
        return List.of(
                Tool.named("archive_page", Effect.ADDS, "Keep a dated copy of a page in the user's archive.")
                        .takes(URL, PRIVATE)
                        .gives(Schema.OBJECT.withTexts("path", "title", "shape", "hash", "extractor"))
                        .runs(this::archive),
                Tool.named("archive_search", Effect.READS, "Search the pages that were archived before, offline.")
                        .takes(QUERY, MAX_RESULTS)
                        .givesListOf(Schema.OBJECT
                                .withTexts("path", "title", "source", "retrieved", "snippet")
                                .with("score", Schema.NUMBER))
                        .local()
                        .uninterrupted()
                        .runs(call -> Answer.list(archive.search(call.get(QUERY), call.get(MAX_RESULTS)).stream()
                                .map(hit -> Json.parse(hit.toJson()))
                                .toList())),
                Tool.named("watch_add", Effect.ADDS, "Start to watch a page for changes; watch_scan finds them later.")
                        .takes(URL, NEW_NAME, PRIVATE, PageParams.DETECT_WALLS)
                        .gives(Schema.OBJECT.withTexts("name", "store", "snapshot"))
                        .runs(this::add),
                Tool.named("watch_list", Effect.READS, "List the watched pages, without loading them.")
                        .givesListOf(Schema.OBJECT.withTexts("name", "url", "mode", "last_checked", "last_changed"))
                        .local()
                        .runs(call -> Answer.list(watches.list().stream()
                                .map(watch -> Json.parse(watch.toJson()))
                                .toList())),
                Tool.named("watch_scan", Effect.ADDS, "Load the watched pages now, and report and record what changed.")
                        .takes(NAMES)
                        .givesListOf(Schema.OBJECT
                                .withTexts("name", "url", "checked")
                                .with("status", Schema.oneOf(List.of("ok", "changed", "error")))
                                .withOptional("stat", Schema.TEXT)
                                .withOptional("diff_sample", Schema.listOf(Schema.TEXT))
                                .withOptional("baseline", Schema.TEXT)
                                .withOptional("error", Schema.TEXT))
                        .runs(this::scan),
                Tool.named("watch_diff", Effect.READS, "Show a watch's last recorded change in full, as a git patch.")
                        .takes(NAME, ReadingTools.MAX_CHARS)
                        .local()
                        .uninterrupted()
                        .runs(this::diff),
                Tool.named("watch_remove", Effect.DESTROYS, "Stop watching a page. Its history stays in git.")
                        .takes(NAME)
                        .gives(Schema.OBJECT.withTexts("removed"))
                        .local()
                        .uninterrupted()
                        .runs(call -> {
                            watches.remove(call.get(NAME));
                            return Answer.object(Json.object().put("removed", call.get(NAME)));
                        }));
    }

    private Answer archive(Call call) {
        ArchiveEntry entry = archive.save(pages.load(call, Scope.PAGE));
        return Answer.object(Json.object()
                .put("path", entry.path().toString())
                .put("title", entry.title())
                .put("shape", entry.shape())
                .put("hash", entry.hash())
                .put("extractor", entry.extractor()));
    }

    private Answer add(Call call) {
        PageRequest page = pages.request(call);
        call.progress().step("loading " + page.target());
        String name = watches.add(WatchRequest.of(page.target().url())
                        .withName(call.get(NEW_NAME))
                        .withOptions(page.options())
                        .withDetectWalls(call.get(PageParams.DETECT_WALLS)))
                .name();
        return Answer.object(Json.object()
                .put("name", name)
                .put("store", watches.folder().toString())
                .put("snapshot", watches.snapshot(name).toString()));
    }

    private Answer scan(Call call) {
        List<String> names = call.get(NAMES);
        int total = names.isEmpty() ? watches.list().size() : names.size();
        AtomicInteger done = new AtomicInteger();
        List<ScanResult> results = watches.scan(
                names,
                result -> call.progress()
                        .count(
                                done.incrementAndGet(),
                                total,
                                result.name() + ": " + result.status().id()));
        return Answer.list(
                results.stream().map(result -> Json.parse(result.toJson())).toList());
    }

    private Answer diff(Call call) {
        String patch = watches.diff(call.get(NAME));
        Text.Slice slice =
                Text.ofLines(patch).slice(0, new Text.Budget(call.get(ReadingTools.MAX_CHARS), Integer.MAX_VALUE));
        Answer answer = Answer.text(patch.isEmpty() ? "Nothing is recorded for this watch yet." : slice.text());
        return slice.isLast()
                ? answer
                : answer.remarking("The patch has " + slice.total() + " characters; raise max_chars for the rest.");
    }
}
