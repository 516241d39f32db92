package dev.mdb.cli.store;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.engine.Engine;
import dev.mdb.reader.assistant.Assistant;
import dev.mdb.reader.assistant.Digest;
import dev.mdb.store.Change;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code mdb watch digest}. */
@Command(
        name = "digest",
        customSynopsis = "mdb watch digest [--days N]",
        description = "Has the assistant tell what changed lately.")
final class WatchDigestCommand extends Subcommand {
    private static final int MOST_DAYS = 36_500;

    @Option(names = "--days", paramLabel = "N", description = "How far to look back (default: 7).")
    int days = 7;

    WatchDigestCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        if (days < 1 || days > MOST_DAYS) {
            throw wrongUsage("--days must be from 1 to " + MOST_DAYS);
        }
        List<Change> changes;
        try (Engine engine = context.engine().build()) {
            changes = engine.watches().changesSince(Instant.now().minus(Duration.ofDays(days)));
        }
        context.streams().result(Digest.of(changes, days, Assistant.of(context.environment())) + "\n");
        return ExitCode.OK;
    }
}
