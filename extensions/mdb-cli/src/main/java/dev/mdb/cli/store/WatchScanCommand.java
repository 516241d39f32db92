package dev.mdb.cli.store;

import dev.mdb.CaptureOptions;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.BrowserFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.store.ScanResult;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb watch scan}. */
@Command(
        name = "scan",
        customSynopsis = "mdb watch scan [FLAGS] [NAME...]",
        description = "Loads the watched pages, and commits those that have changed.",
        footer = "%nExit status: 0 with or without changes, 1 if there is nothing to scan, 2 if a watch has an error.")
final class WatchScanCommand extends Subcommand {
    private static final int SOME_WATCH_FAILED = 2;
    private static final int NAME_WIDTH = 28;

    @Parameters(paramLabel = "NAME", description = "The watches to scan (default: all).")
    List<String> names = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    BrowserFlags browserFlags = new BrowserFlags();

    WatchScanCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Streams streams = context.streams();
        List<ScanResult> results;
        try (Loader loader = new Loader(
                context,
                CaptureOptions.defaults(),
                browserFlags.settings(context).build())) {
            results = loader.watches().scan(names, result -> {
                if (!json) {
                    streams.result(describe(result));
                }
            });
        }
        if (results.isEmpty()) {
            throw new Failure("there is nothing to scan; start a watch with 'mdb watch add URL'");
        }
        long errors = count(results, ScanResult.Status.ERROR);
        streams.result(
                json
                        ? Listing.json(results.stream().map(ScanResult::toJson).toList())
                        : results.size() + " watched, " + count(results, ScanResult.Status.CHANGED) + " changed, "
                                + errors + (errors == 1 ? " error\n" : " errors\n"));
        return errors == 0 ? ExitCode.OK : SOME_WATCH_FAILED;
    }

    private static String describe(ScanResult result) {
        String detail = result.error()
                .or(result::stat)
                .or(() -> result.baseline().map(why -> "set a new baseline: " + why))
                .orElse(result.url());
        StringBuilder text = new StringBuilder(Listing.line(Listing.padded(result.name(), NAME_WIDTH)
                + Listing.padded(result.status().id(), 7)
                + detail));
        result.diffSample().forEach(line -> text.append(Listing.line("    " + line)));
        return text.toString();
    }

    private static long count(List<ScanResult> results, ScanResult.Status status) {
        return results.stream().filter(result -> result.status() == status).count();
    }
}
