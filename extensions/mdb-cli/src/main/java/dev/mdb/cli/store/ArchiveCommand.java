package dev.mdb.cli.store;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.store.Archive;
import dev.mdb.store.ArchiveEntry;
import dev.mdb.store.SearchHit;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb archive}, and the commands under it. */
@Command(
        name = "archive",
        customSynopsis = "mdb archive search|list|show ...",
        description = "Searches and shows the pages that --save kept. Works offline.")
public final class ArchiveCommand extends Subcommand {
    public ArchiveCommand(Context context) {
        super(context);
    }

    @Override
    public List<Subcommand> children() {
        return List.of(new Search(context), new Recent(context), new Show(context));
    }

    @Override
    public Integer call() {
        throw wrongUsage("say what to do: search, list or show");
    }

    private static Archive open(Context context) {
        return Archive.at(context.environment().archiveFolder(), context.streams()::note);
    }

    /** On newer JVMs, Lucene would advise on JVM flags on standard error. */
    private static final class LuceneAdvice {
        // Only a logger that is held keeps its level.
        private static final Logger LOGGER = Logger.getLogger("org.apache.lucene");

        static void silence() {
            LOGGER.setLevel(Level.SEVERE);
        }
    }

    @Command(
            name = "search",
            customSynopsis = "mdb archive search [FLAGS] TERM...",
            description = "Finds the pages that have all the terms, best first.")
    static final class Search extends Subcommand {
        @Parameters(arity = "1..*", paramLabel = "TERM", description = "Words, or phrases in quotes.")
        List<String> terms = new ArrayList<>();

        @Option(names = "--limit", paramLabel = "N", description = "The most pages to show (default: 10).")
        int limit = 10;

        @Option(names = "--json", description = "Print JSON.")
        boolean json;

        Search(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            if (limit < 1) {
                throw wrongUsage("--limit must be 1 or more");
            }
            try (Archive archive = open(context)) {
                LuceneAdvice.silence();
                List<SearchHit> hits = archive.search(query(), limit);
                if (json) {
                    context.streams()
                            .result(Listing.json(
                                    hits.stream().map(SearchHit::toJson).toList()));
                } else if (hits.isEmpty()) {
                    context.streams().note("no page in " + archive.folder() + " has " + query());
                } else {
                    context.streams().result(hits.stream().map(Search::describe).collect(Collectors.joining("\n")));
                }
            }
            return ExitCode.OK;
        }

        /** The shell has taken the quotes off a phrase, and left it as one argument. */
        private String query() {
            return terms.stream()
                    .map(term -> term.strip().contains(" ") && !term.contains("\"") ? '"' + term + '"' : term)
                    .collect(Collectors.joining(" "));
        }

        private static String describe(SearchHit hit) {
            ArchiveEntry entry = hit.entry();
            StringBuilder text = new StringBuilder(Listing.line(entry.title()));
            for (String detail : List.of(entry.source(), entry.name(), hit.snippet())) {
                text.append(detail.isEmpty() ? "" : Listing.line("  " + detail));
            }
            return text.toString();
        }
    }

    @Command(
            name = "list",
            aliases = "ls",
            customSynopsis = "mdb archive list [FLAGS]",
            description = "Lists the pages, newest first.")
    static final class Recent extends Subcommand {
        @Option(names = "--limit", paramLabel = "N", description = "The most pages to show (default: all).")
        int limit = Integer.MAX_VALUE;

        @Option(names = "--json", description = "Print JSON.")
        boolean json;

        Recent(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            if (limit < 1) {
                throw wrongUsage("--limit must be 1 or more");
            }
            try (Archive archive = open(context)) {
                List<ArchiveEntry> entries = archive.recent(limit);
                if (json) {
                    context.streams()
                            .result(Listing.json(
                                    entries.stream().map(ArchiveEntry::toJson).toList()));
                } else if (entries.isEmpty()) {
                    context.streams().note(archive.folder() + " is empty; keep a page with 'mdb TARGET --save'");
                } else {
                    context.streams()
                            .result(entries.stream()
                                    .map(entry ->
                                            Listing.line(entry.name() + "  " + entry.title() + "  " + entry.source()))
                                    .collect(Collectors.joining()));
                }
            }
            return ExitCode.OK;
        }
    }

    @Command(name = "show", customSynopsis = "mdb archive show NAME", description = "Prints a page.")
    static final class Show extends Subcommand {
        @Parameters(paramLabel = "NAME", description = "The file's name, or the page's address for its newest copy.")
        String name = "";

        Show(Context context) {
            super(context);
        }

        @Override
        public Integer call() {
            try (Archive archive = open(context)) {
                ArchiveEntry entry = archive.find(name)
                        .orElseThrow(() -> new Failure(name + ": no such page in the archive; see 'mdb archive list'"));
                context.streams().result(archive.read(entry));
            }
            return ExitCode.OK;
        }
    }
}
