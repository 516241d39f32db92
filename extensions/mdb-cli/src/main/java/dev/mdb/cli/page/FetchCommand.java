package dev.mdb.cli.page;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.doctor.SelfTest;
import dev.mdb.cli.load.Source;
import dev.mdb.reader.page.StartPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb TARGET}, and the parent of the other commands. */
@Command(
        name = "mdb",
        customSynopsis = {"mdb [FLAGS] TARGET", "       mdb COMMAND [FLAGS] ..."},
        description = "%nCompiles a web page to markdown, from what a real browser rendered.",
        footer = "%nExit status: 0 for a result (a wall or an app too), 1 for a failure, 2 for wrong usage.")
public final class FetchCommand extends Subcommand {
    private static final int MAX_PAGES = 200;

    @Parameters(
            arity = "0..*",
            paramLabel = "TARGET",
            hideParamSyntax = true,
            description = "An address, feed:URL, a file, - for HTML on standard input, or words to search for.")
    List<String> targets = new ArrayList<>();

    @Option(names = "--pages", paramLabel = "N", description = "Follow next-page links, and join up to N pages.")
    int pages = 1;

    @Option(names = "--start", description = "Show the start page, as mdb alone does.")
    boolean start;

    @Option(names = "--bookmarks", description = "Show Safari's bookmarks on macOS, and Chrome's elsewhere.")
    boolean bookmarks;

    @Option(names = "--reading-list", description = "Show Safari's reading list on macOS, and the archive elsewhere.")
    boolean readingList;

    @Mixin
    PageFlags flags = new PageFlags();

    @Option(names = "--selftest", description = "Compile the built-in fixtures, and compare with their goldens.")
    boolean selfTest;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Print the version.")
    boolean version;

    public FetchCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        if (selfTest) {
            if (spec.commandLine().getParseResult().matchedArgs().size() > 1) {
                throw wrongUsage("--selftest takes no target or other flag");
            }
            return SelfTest.run(SelfTest.packed(), context) ? ExitCode.OK : ExitCode.SOFTWARE;
        }
        Optional<String> startPage = startPage();
        if (startPage.isPresent()) {
            flags.presenter(context).showStartPage(startPage.get());
            return ExitCode.OK;
        }
        if (targets.isEmpty()) {
            throw wrongUsage("give an address or a file");
        }
        if (pages < 1 || pages > MAX_PAGES) {
            throw wrongUsage("--pages must be from 1 to " + MAX_PAGES);
        }
        Source source = source();
        if (flags.capture.baseUrl != null && !source.takesBaseUrl()) {
            throw wrongUsage("--base-url is only for saved or piped HTML");
        }
        flags.deliver(source, pages, spec, context);
        return ExitCode.OK;
    }

    @Override
    public boolean suitsDaemon() {
        if (targets.isEmpty() || startPage().isPresent()) {
            return false;
        }
        Source source = source();
        return (source instanceof Source.Page || source instanceof Source.Search) && flags.suitDaemon(context);
    }

    /** The start page that was asked for, if any. One who gives no target means it, unless markdown is wanted. */
    private Optional<String> startPage() {
        boolean markdown = flags.wantMarkdown(context);
        List<String> asked = new ArrayList<>(targets);
        if (start || (targets.isEmpty() && !bookmarks && !readingList && !markdown)) {
            asked.add(StartPage.START);
        }
        if (bookmarks) {
            asked.add(StartPage.BOOKMARKS);
        }
        if (readingList) {
            asked.add(StartPage.READING_LIST);
        }
        if (asked.isEmpty() || !asked.get(asked.size() - 1).startsWith(StartPage.SCHEME)) {
            return Optional.empty();
        }
        if (asked.size() > 1 || flags.save.wanted() || flags.output.dump != null || flags.output.format != null) {
            throw wrongUsage("a start page takes no other target, and cannot be saved, dumped or given a --format");
        }
        return Optional.of(asked.get(0));
    }

    private Source source() {
        if (SearchCommand.areWords(targets, context)) {
            return new Source.Search(context.environment().searchEngine(), String.join(" ", targets));
        }
        if (targets.size() > 1) {
            throw wrongUsage("give one target; 'mdb batch' takes several, and 'mdb search' any words");
        }
        return Source.of(targets.get(0), flags.capture.baseUrl, context);
    }
}
