package dev.mdb.cli.web;

import dev.mdb.Scope;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.SelectionFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.engine.EngineSettings;
import dev.mdb.web.CrawlEvent;
import dev.mdb.web.CrawlOptions;
import dev.mdb.web.CrawlReport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb crawl URL --out DIR}. */
@Command(
        name = "crawl",
        customSynopsis = "mdb crawl [FLAGS] --out DIR URL",
        description = "Compiles a site into a folder. Run it again to resume.")
public final class CrawlCommand extends Subcommand {
    private static final int MAX_JOBS = 16;
    private static final int LONGEST_DELAY = 3600;

    @Parameters(paramLabel = "URL", description = "The first page.")
    String url = "";

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "A new folder, or this crawl's own.")
    String out = "";

    @Option(names = "--depth", paramLabel = "N", description = "How many links to follow in a row (default: 10).")
    @Nullable
    Integer depth;

    @Option(names = "--max-pages", paramLabel = "N", description = "How many pages at most (default: 1000).")
    @Nullable
    Integer maxPages;

    @Option(names = "--include", paramLabel = "PATTERN", description = "Visit only paths such as '/docs/*'.")
    List<String> include = new ArrayList<>();

    @Option(names = "--skip", paramLabel = "PATTERN", description = "Do not visit paths such as '*/print/*'.")
    List<String> skip = new ArrayList<>();

    @Option(names = "--no-sitemap", description = "Find pages by links alone.")
    boolean noSitemap;

    @Option(names = "--refresh", description = "Ask for the folder's pages again; rewrite or delete what has changed.")
    boolean refresh;

    @Option(names = "--keep-unindexed", description = "Keep pages that say noindex or name another as canonical.")
    boolean keepUnindexed;

    @Option(names = "--delay", paramLabel = "SECONDS", description = "The least time between pages (default: 0.5).")
    @Nullable
    Double delay;

    @Option(names = "--jobs", paramLabel = "N", description = "How many pages at once (default: 2).")
    @Nullable
    Integer jobs;

    @Option(
            names = "--scope",
            paramLabel = SelectionFlags.SCOPES,
            description = "How much of each page (default: main).")
    Scope scope = Scope.MAIN;

    @Mixin
    SelectionFlags selection = new SelectionFlags();

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    private int pages;

    public CrawlCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        CrawlOptions options = options();
        EngineSettings settings = captureFlags
                .settings(context)
                .maxTabs(options.jobs())
                .sharedContext(true)
                .build();
        CrawlReport report;
        try (Loader loader = new Loader(context, options.capture(), settings)) {
            report = loader.onWeb(web -> web.crawl(url, context.path(out), options));
        } finally {
            context.streams().status("");
        }
        long failed = count(report, CrawlEvent.Outcome.FAILED);
        context.streams()
                .note(report.pages() + (report.pages() == 1 ? " page" : " pages") + " in " + out
                        + (refresh
                                ? changes(report)
                                : clause(count(report, CrawlEvent.Outcome.KEPT), "from an earlier run"))
                        + clause(count(report, CrawlEvent.Outcome.SKIPPED), "skipped")
                        + clause(count(report, CrawlEvent.Outcome.MISSING), "missing")
                        + clause(failed, "failed, which another run tries again")
                        + clause(report.unvisited(), "beyond --depth or --max-pages"));
        context.streams().result(report.index() + "\n");
        return failed == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private CrawlOptions options() {
        if (jobs != null && jobs > MAX_JOBS) {
            throw wrongUsage("--jobs must be from 1 to " + MAX_JOBS);
        }
        if (delay != null && !(delay >= 0 && delay <= LONGEST_DELAY)) {
            throw wrongUsage("--delay must be from 0 to " + LONGEST_DELAY + " seconds");
        }
        CrawlOptions.Builder options = CrawlOptions.builder()
                .capture(captureFlags.options())
                .compile(selection.options(scope).build())
                .include(include)
                .skip(skip)
                .sitemaps(!noSitemap)
                .refresh(refresh)
                .keepUnindexed(keepUnindexed)
                .progress(this::show);
        try {
            Optional.ofNullable(depth).ifPresent(options::maxDepth);
            Optional.ofNullable(maxPages).ifPresent(options::maxPages);
            Optional.ofNullable(jobs).ifPresent(options::jobs);
        } catch (IllegalArgumentException e) {
            throw wrongUsage(String.valueOf(e.getMessage()));
        }
        Optional.ofNullable(delay).ifPresent(seconds -> options.delay(Duration.ofMillis(Math.round(seconds * 1000))));
        return options.build();
    }

    private void show(CrawlEvent event) {
        CrawlEvent.Change change = event.change().orElse(CrawlEvent.Change.SAME);
        if (refresh && change != CrawlEvent.Change.SAME) {
            context.streams().note(name(change) + ": " + event.url());
        }
        switch (event.outcome()) {
            case SKIPPED -> {
                if (event.isUnindexed()) {
                    context.streams().note(event.url() + ": " + event.detail() + "; --keep-unindexed keeps it");
                }
            }
            case WRITTEN, KEPT -> context.streams().status("pages: " + ++pages);
            case MISSING, FAILED -> context.streams().note(event.url() + ": " + event.detail());
            default -> {}
        }
    }

    private static String changes(CrawlReport report) {
        return Stream.of(CrawlEvent.Change.values())
                .map(change -> "; " + report.urls(change).size() + " " + name(change))
                .collect(Collectors.joining());
    }

    private static String name(CrawlEvent.Change change) {
        return change.name().toLowerCase(Locale.ROOT);
    }

    private static long count(CrawlReport report, CrawlEvent.Outcome outcome) {
        return report.events().stream()
                .filter(event -> event.outcome() == outcome && event.change().orElse(null) != CrawlEvent.Change.GONE)
                .count();
    }

    private static String clause(long count, String what) {
        return count == 0 ? "" : "; " + count + " " + what;
    }
}
