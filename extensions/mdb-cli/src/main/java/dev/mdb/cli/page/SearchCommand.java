package dev.mdb.cli.page;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.load.Source;
import dev.mdb.web.SearchEngine;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code mdb search TERMS}, and the same under the name of each engine. */
@Command(
        name = "search",
        customSynopsis = "mdb search [FLAGS] TERMS...",
        description = "Searches the web, and prints a linked line for each result.")
public class SearchCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "TERMS",
            description = "What to search for. Put -- before a term such as -word.")
    List<String> terms = new ArrayList<>();

    @Mixin
    PageFlags flags = new PageFlags();

    public SearchCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        String words = String.join(" ", terms);
        if (words.isBlank()) {
            throw wrongUsage("give some terms");
        }
        SearchEngine engine = SearchEngine.named(spec.name()).orElseGet(context.environment()::searchEngine);
        Source source = new Source.Search(engine, words);
        flags.deliver(source, 1, spec, context);
        return ExitCode.OK;
    }

    @Override
    public boolean suitsDaemon() {
        return flags.suitDaemon(context);
    }

    /** Whether the arguments of a plain {@code mdb} are words. A list of files or addresses must not reach an engine. */
    static boolean areWords(List<String> arguments, Context context) {
        String whole = String.join(" ", arguments).strip();
        List<String> words = List.of(whole.split("\\s+"));
        return words.size() > 1
                && words.stream().noneMatch(word -> word.matches("-|[.~].*|.*[/\\\\].*|.+\\.[a-zA-Z]\\w+"))
                && Stream.concat(Stream.of(whole), arguments.stream())
                        .noneMatch(name -> Files.isRegularFile(context.path(name)));
    }

    @Command(name = "ddg", customSynopsis = "mdb ddg [FLAGS] TERMS...", description = "Searches with DuckDuckGo.")
    public static final class DuckDuckGo extends SearchCommand {
        public DuckDuckGo(Context context) {
            super(context);
        }
    }

    @Command(
            name = "ddg-html",
            customSynopsis = "mdb ddg-html [FLAGS] TERMS...",
            description = "Searches with DuckDuckGo's plain pages.")
    public static final class DuckDuckGoHtml extends SearchCommand {
        public DuckDuckGoHtml(Context context) {
            super(context);
        }
    }

    @Command(name = "mojeek", customSynopsis = "mdb mojeek [FLAGS] TERMS...", description = "Searches with Mojeek.")
    public static final class Mojeek extends SearchCommand {
        public Mojeek(Context context) {
            super(context);
        }
    }
}
