package dev.mdb.cli.page;

import dev.mdb.cli.command.Context;
import dev.mdb.cli.flags.OutputFlags;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that show or speak a page, in place of printing its markdown. They load none of the reader's classes. */
@SuppressWarnings("NullAway.Init") // picocli sets the spec.
final class ReaderFlags {
    private static final int NARROWEST = 20;
    private static final int WIDEST = 1000;

    enum Mode {
        MARKDOWN,
        READER,
        PLAIN,
        SPEECH
    }

    @Option(names = "--browse", description = "Open the reader, which is the default in a terminal.")
    boolean browse;

    @Option(names = "--plain", description = "Print the page once, as the reader shows it.")
    boolean plain;

    @Option(names = "--width", paramLabel = "N", description = "The width of the text (default: 88).")
    int width;

    @Option(names = "--no-center", description = "Keep the text to the left.")
    boolean noCenter;

    @Option(names = "--no-pager", description = "Do --plain without a pager.")
    boolean noPager;

    @Option(names = "--speak", description = "Read the page aloud.")
    boolean speak;

    @Option(names = "--speak-out", paramLabel = "FILE", description = "Read the page into a sound file.")
    @Nullable
    String speakOut;

    @Option(names = "--voice", paramLabel = "NAME", description = "The voice of say, or of espeak-ng.")
    @Nullable
    String voice;

    @Option(names = "--announce", description = "Open the reader, and speak each item that takes the focus.")
    boolean announce;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    /** Settles what becomes of the page. Call it before any is loaded, since it refuses flags that conflict. */
    Mode mode(OutputFlags output, SaveFlags save, Context context) {
        boolean markdown =
                output.raw || output.fragment || output.dump != null || output.format != null || save.wanted();
        boolean reader = browse || announce;
        boolean speech = speak || speakOut != null;
        if (Collections.frequency(List.of(markdown, reader, plain, speech), true) > 1) {
            throw wrongUsage("a page is browsed, printed plain, spoken, or given as markdown; keep the flags of one");
        }
        if (width != 0 && (width < NARROWEST || width > WIDEST)) {
            throw wrongUsage("--width must be from " + NARROWEST + " to " + WIDEST + ", or 0 for the usual one");
        }
        if (speakOut != null && (speakOut.isEmpty() || Files.isDirectory(context.path(speakOut)))) {
            throw wrongUsage("--speak-out needs a file, such as page.wav");
        }
        if (markdown || speech) {
            return markdown ? Mode.MARKDOWN : Mode.SPEECH;
        }
        if (reader || (isInteractive(context) && !plain && !noPager)) {
            return Mode.READER;
        }
        return plain || width != 0 || noCenter || context.streams().outIsTerminal() ? Mode.PLAIN : Mode.MARKDOWN;
    }

    static boolean isInteractive(Context context) {
        return context.streams().isInteractive()
                && !context.environment().variable("TERM").orElse("").equals("dumb");
    }

    private ParameterException wrongUsage(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
