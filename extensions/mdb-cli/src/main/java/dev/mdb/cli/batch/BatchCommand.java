package dev.mdb.cli.batch;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.files.OutputFolder;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.Output;
import dev.mdb.cli.flags.OutputFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.cli.load.Source;
import dev.mdb.engine.Engine;
import dev.mdb.engine.EngineSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb batch}: reads the targets and reports the outcome. {@link Batch} does the work. */
@Command(
        name = "batch",
        customSynopsis = "mdb batch [FLAGS] --out DIR|FILE.jsonl [--from LIST] [TARGET...]",
        description = "Compiles many pages into a folder or a JSON Lines file.")
public final class BatchCommand extends Subcommand {
    private static final int MAX_JOBS = 64;
    private static final int DEFAULT_JOBS = 4;

    @Parameters(paramLabel = "TARGET", description = "Addresses, saved pages, stored bundles or WARC files.")
    List<String> targets = new ArrayList<>();

    @Option(names = "--from", paramLabel = "LIST", description = "Lines of TARGET [BASE_URL]; - is standard input.")
    List<String> lists = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR|FILE.jsonl",
            required = true,
            description = "Where x.html becomes x.md, or a line.")
    String out = "";

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many pages at once (default: 4; for WARC files, one a core).")
    @Nullable
    Integer jobs;

    @Option(names = "--share-context", description = "Let the pages share cookies, storage and cache, which is faster.")
    boolean shareContext;

    @Mixin
    OutputFlags outputFlags = new OutputFlags();

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    public BatchCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() throws InterruptedException {
        checkUsage();
        Output output = outputFlags.output(spec, false);
        CaptureOptions options = captureFlags.options();
        EngineSettings settings = captureFlags
                .settings(context)
                .maxTabs(jobs == null ? DEFAULT_JOBS : jobs)
                .sharedContext(shareContext)
                .build();
        Streams streams = context.streams();
        Set<Source> distinct = new LinkedHashSet<>();
        int unusable = 0;
        for (TargetList.Entry entry : entries()) {
            try {
                distinct.add(source(entry));
            } catch (Failure | MdbException e) {
                unusable++;
                streams.note(entry.origin() + Failure.describe(e));
            }
        }
        List<Source> sources = List.copyOf(distinct);
        long archives = sources.stream().filter(Source.Warc.class::isInstance).count();
        try (Loader loader = new Loader(context, options, settings);
                BatchResults results = results(sources, output, loader.engine());
                BatchPages pages = new BatchPages(sources, loader, results)) {
            OptionalInt known = archives == 0 ? OptionalInt.of(sources.size()) : OptionalInt.empty();
            Batch.Count count = new Batch(pages, known, streams).run(workers(archives == sources.size()));
            results.finish();
            return summarise(count.written(), count.done() + unusable, pages.skipped());
        }
    }

    private BatchResults results(List<Source> sources, Output output, Engine engine) {
        Path path = context.path(out);
        List<Path> inputs = inputFiles(sources);
        return JsonLines.isMeant(path)
                ? new JsonLines(path, inputs, output, engine)
                : new PageFiles(new OutputFolder(path, inputs), output, engine, sources, context.workingFolder());
    }

    private int workers(boolean onlyArchives) {
        if (jobs != null) {
            return jobs;
        }
        return onlyArchives ? Runtime.getRuntime().availableProcessors() : DEFAULT_JOBS;
    }

    private int summarise(long written, long total, long skipped) {
        context.streams()
                .note("wrote " + written + " of " + total + (total == 1 ? " page" : " pages") + " to " + out
                        + (written == total ? "" : "; " + (total - written) + " failed")
                        + (skipped == 0
                                ? ""
                                : "; skipped " + skipped + (skipped == 1 ? " record" : " records")
                                        + " with no HTML page"));
        return written == total ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void checkUsage() {
        if (targets.isEmpty() && lists.isEmpty()) {
            throw wrongUsage("give targets, or a list of them with --from");
        }
        if (jobs != null && (jobs < 1 || jobs > MAX_JOBS)) {
            throw wrongUsage("--jobs must be from 1 to " + MAX_JOBS);
        }
    }

    private List<TargetList.Entry> entries() {
        List<TargetList.Entry> entries = new ArrayList<>();
        lists.forEach(list -> entries.addAll(TargetList.read(list, context)));
        targets.forEach(target -> entries.add(new TargetList.Entry(target, null, "")));
        if (entries.isEmpty()) {
            throw new Failure(String.join(", ", lists) + ": the list is empty; give one target to a line");
        }
        return entries;
    }

    private Source source(TargetList.Entry entry) {
        if (entry.target().equals("-")) {
            throw new Failure("- is no target of a batch; for a list on standard input, use --from -");
        }
        String baseUrl = entry.baseUrl();
        Source source = Source.of(entry.target(), baseUrl == null ? captureFlags.baseUrl : baseUrl, context);
        if (baseUrl != null && !source.takesBaseUrl()) {
            throw new Failure(source.label() + ": only a saved page takes a base address; give one target to a line");
        }
        return source;
    }

    private List<Path> inputFiles(List<Source> sources) {
        List<Path> files = new ArrayList<>();
        lists.forEach(list -> files.add(context.path(list)));
        sources.forEach(source -> source.file().ifPresent(files::add));
        return files;
    }
}
