package dev.mdb.cli.store;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.BrowserFlags;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.SelectionFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.cli.load.Source;
import dev.mdb.engine.Engine;
import dev.mdb.store.Watch;
import dev.mdb.store.WatchRequest;
import dev.mdb.store.Watches;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb watch}, and the commands under it but for {@link WatchScanCommand} and the digest. */
@Command(
        name = "watch",
        customSynopsis = "mdb watch add|ls|scan|diff|digest|log|rm ...",
        description = "Watches pages for changes, with their history in git.")
public final class WatchCommand extends Subcommand {
    public WatchCommand(Context context) {
        super(context);
    }

    @Override
    public List<Subcommand> children() {
        return List.of(
                new Add(context),
                new Ls(context),
                new WatchScanCommand(context),
                new Diff(context),
                new WatchDigestCommand(context),
                new Log(context),
                new Remove(context));
    }

    @Override
    public Integer call() {
        throw wrongUsage(
                "say what to do: " + String.join(", ", spec.subcommands().keySet()));
    }

    /** Runs a command that loads no page, and prints what it returns. */
    private static int print(Context context, Function<Watches, String> command) {
        try (Engine engine = context.engine().build()) {
            context.streams().result(command.apply(engine.watches()));
        }
        return ExitCode.OK;
    }

    @Command(
            name = "add",
            customSynopsis = "mdb watch add [FLAGS] URL",
            description = "Starts to watch a page, and takes its first snapshot.")
    static final class Add extends Subcommand {
        @Parameters(paramLabel = "URL", description = "An address, or a saved page.")
        String target = "";

        @Option(names = "--name", paramLabel = "NAME", description = "The watch's name (default: from the address).")
        String name = "";

        @Option(names = "--ignore", paramLabel = "REGEX", description = "Text that matches is never a change.")
        List<String> ignore = new ArrayList<>();

        @Option(names = SelectionFlags.NO_WALLS, description = "Watch a page that looks like a wall.")
        boolean noWalls;

        @Mixin
        CaptureFlags captureFlags = new CaptureFlags();

        Add(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            if (captureFlags.baseUrl != null || !(Source.of(target, null, context) instanceof Source.Page page)) {
                throw wrongUsage("a watch takes an address or a file to load again: no pipe, bundle or --base-url");
            }
            WatchRequest request = WatchRequest.of(page.target().url())
                    .withName(name)
                    .withOptions(captureFlags.options())
                    .withIgnore(ignore)
                    .withDetectWalls(!noWalls);
            try (Loader loader = new Loader(context, captureFlags, 1)) {
                Watches watches = loader.watches();
                String added = watches.add(request).name();
                context.streams().result("added " + added + ": " + watches.snapshot(added) + "\n");
            }
            BrowserFlags browser = captureFlags.browserFlags;
            if (browser.cookies != null
                    || browser.profileDir != null
                    || browser.attach != null
                    || browser.proxy != null) {
                context.streams().note("a watch does not keep browser flags; give the same ones to 'mdb watch scan'");
            }
            return ExitCode.OK;
        }
    }

    @Command(name = "ls", customSynopsis = "mdb watch ls [--json]", description = "Lists the watches.")
    static final class Ls extends Subcommand {
        @Option(names = "--json", description = "Print JSON.")
        boolean json;

        Ls(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            return print(context, watches -> {
                List<Watch> all = watches.list();
                return json ? Listing.json(all.stream().map(Watch::toJson).toList()) : table(all);
            });
        }

        private String table(List<Watch> all) {
            if (all.isEmpty()) {
                context.streams().note("there are no watches; start one with 'mdb watch add URL'");
            }
            int width =
                    all.stream().mapToInt(watch -> watch.name().length()).max().orElse(0);
            return all.stream()
                    .map(watch -> Listing.line(Listing.padded(watch.name(), width)
                            + (watch.options().privateMode() ? "private" : "auth   ")
                            + "  checked " + time(watch.lastChecked())
                            + "  changed " + time(watch.lastChanged())
                            + "  " + watch.url()))
                    .collect(Collectors.joining());
        }

        private static String time(Optional<Instant> time) {
            return time.map(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                            .withZone(ZoneId.systemDefault())::format)
                    .orElse("unknown         ");
        }
    }

    /** A command about one watch. */
    abstract static class Named extends Subcommand {
        @Parameters(paramLabel = "NAME", description = "The watch.")
        String name = "";

        Named(Context context) {
            super(context);
        }
    }

    @Command(name = "diff", customSynopsis = "mdb watch diff NAME", description = "Prints the last change as a patch.")
    static final class Diff extends Named {
        Diff(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            return print(context, watches -> watches.diff(name));
        }
    }

    @Command(name = "log", customSynopsis = "mdb watch log NAME", description = "Lists a page's snapshots.")
    static final class Log extends Named {
        Log(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            return print(
                    context,
                    watches -> watches.log(name).stream()
                            .map(revision -> Listing.line(revision.toString()))
                            .collect(Collectors.joining()));
        }
    }

    @Command(name = "rm", customSynopsis = "mdb watch rm NAME", description = "Ends a watch. Its history stays in git.")
    static final class Remove extends Named {
        Remove(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            return print(context, watches -> {
                watches.remove(name);
                return Listing.line("removed " + name);
            });
        }
    }
}
