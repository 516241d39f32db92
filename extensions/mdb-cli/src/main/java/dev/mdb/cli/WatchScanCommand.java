package dev.mdb.cli;

import dev.mdb.CaptureOptions;
import dev.mdb.store.Reading;
import dev.mdb.store.Watches;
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
        List<Reading> readings;
        try (Loader loader = new Loader(
                context,
                CaptureOptions.defaults(),
                browserFlags.settings(context).build())) {
            readings = Watches.of(loader.engine(), loader::capture).scan(names, reading -> {
                if (!json) {
                    streams.result(describe(reading));
                }
            });
        }
        if (readings.isEmpty()) {
            throw new Failure("there is nothing to scan; start a watch with 'mdb watch add URL'");
        }
        long errors = count(readings, Reading.Status.ERROR);
        streams.result(
                json
                        ? Listing.json(readings.stream().map(Reading::toJson).toList())
                        : readings.size() + " watched, " + count(readings, Reading.Status.CHANGED) + " changed, "
                                + errors + (errors == 1 ? " error\n" : " errors\n"));
        return errors == 0 ? ExitCode.OK : SOME_WATCH_FAILED;
    }

    private static String describe(Reading reading) {
        String detail = reading.error()
                .or(reading::stat)
                .or(() -> reading.baseline().map(why -> "set a new baseline: " + why))
                .orElse(reading.url());
        StringBuilder text = new StringBuilder(Listing.line(Listing.padded(reading.name(), NAME_WIDTH)
                + Listing.padded(reading.status().id(), 7)
                + detail));
        reading.diffSample().forEach(line -> text.append(Listing.line("    " + line)));
        return text.toString();
    }

    private static long count(List<Reading> readings, Reading.Status status) {
        return readings.stream().filter(reading -> reading.status() == status).count();
    }
}
