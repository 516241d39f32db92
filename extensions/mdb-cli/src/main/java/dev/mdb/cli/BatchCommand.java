package dev.mdb.cli;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.engine.EngineSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb batch}: reads the targets and reports the outcome. {@link Batch} does the work. */
@Command(
        name = "batch",
        customSynopsis = "mdb batch [FLAGS] --out DIR [--from LIST] [TARGET...]",
        description = "Compiles many pages into a folder, with one browser.")
final class BatchCommand extends Subcommand {
    private static final int MAX_JOBS = 64;

    @Parameters(paramLabel = "TARGET", description = "Addresses, saved pages or stored bundles.")
    List<String> targets = new ArrayList<>();

    @Option(names = "--from", paramLabel = "LIST", description = "Lines of TARGET [BASE_URL]; - is standard input.")
    List<String> lists = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "Where x.html becomes x.md.")
    String out = "";

    @Option(names = "--jobs", paramLabel = "N", description = "How many pages at once (default: 4).")
    int jobs = 4;

    @Option(names = "--share-context", description = "Let the pages share cookies, storage and cache, which is faster.")
    boolean shareContext;

    @Mixin
    OutputFlags outputFlags = new OutputFlags();

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    BatchCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() throws InterruptedException {
        checkUsage();
        Output output = outputFlags.output(spec, false);
        CaptureOptions options = captureFlags.options();
        EngineSettings settings = captureFlags
                .settings(context)
                .maxTabs(jobs)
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
        OutputFolder folder = new OutputFolder(context.path(out), inputFiles(sources));
        int written;
        try (Loader loader = new Loader(context, options, settings)) {
            written = new Batch(loader, output, folder, streams)
                    .run(sources, OutputNames.of(sources, context.workingFolder()), jobs);
        }
        int total = sources.size() + unusable;
        streams.note("wrote " + written + " of " + total + (total == 1 ? " page" : " pages") + " to " + out
                + (written == total ? "" : "; " + (total - written) + " failed"));
        return written == total ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void checkUsage() {
        if (targets.isEmpty() && lists.isEmpty()) {
            throw wrongUsage("give targets, or a list of them with --from");
        }
        if (jobs < 1 || jobs > MAX_JOBS) {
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
