package dev.mdb.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.CompileOptions;
import dev.mdb.LinkStyle;
import dev.mdb.MdbException;
import dev.mdb.Scope;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.OutputFlags;
import dev.mdb.cli.load.BrowserSetup;
import dev.mdb.cli.load.Loader;
import dev.mdb.cli.load.Source;
import dev.mdb.cli.page.ReaderFlags.Mode;
import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import dev.mdb.reader.PlainPrinter;
import dev.mdb.reader.TerminalReader;
import dev.mdb.reader.layout.Look;
import dev.mdb.reader.page.Browsing;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.speech.Speech;
import dev.mdb.reader.terminal.TerminalScreen;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Opens a page in the reader, prints it as the reader would, or speaks it. */
final class Presenter {
    /** What is shown first. */
    private interface First {
        Destination in(Loader loader, Browsing browsing);
    }

    private final Context context;
    private final ReaderFlags flags;
    private final CaptureFlags captureFlags;
    private final Mode mode;
    private final CompileOptions compile;
    private final Look look;
    private final Speech speech;

    Presenter(Context context, Mode mode, ReaderFlags flags, OutputFlags output, CaptureFlags captureFlags) {
        this.context = context;
        this.flags = flags;
        this.captureFlags = captureFlags;
        this.mode = mode;
        // No one wants a site's menus read out.
        boolean contentOnly = mode == Mode.SPEECH
                && !flags.command.commandLine().getParseResult().hasMatchedOption("--scope");
        this.compile = output.selection
                .options(contentOnly ? Scope.MAIN : output.scope)
                .links(output.links == LinkStyle.NONE ? LinkStyle.NONE : LinkStyle.INLINE)
                .images(output.images)
                .build();
        this.look = Look.of(flags.width, !flags.noCenter, context.environment());
        this.speech = new Speech(context.environment(), flags.voice);
        if (mode == Mode.SPEECH || flags.announce) {
            speech.check();
        }
    }

    void show(Source source, int pages) {
        if (source instanceof Source.Piped) {
            // A pipe can be read only once, and must be done with before the keys are read.
            Bundle page;
            try (Loader loader = new Loader(context, captureFlags, 1)) {
                page = loader.joinNextPages(loader.load(source), pages);
            }
            show("", (loader, browsing) -> browsing.to(source.label(), page.url(), () -> page));
            return;
        }
        String address = addressOf(source);
        show(
                address,
                (loader, browsing) ->
                        browsing.to(source.label(), address, () -> loader.joinNextPages(loader.load(source), pages)));
    }

    void showStartPage(String address) {
        show("", (loader, browsing) -> browsing.to(address));
    }

    /** Without a password, since the reader shows it. */
    private static String addressOf(Source source) {
        if (source instanceof Source.Search search) {
            return Target.url(search.engine().url(search.terms())).toString();
        }
        if (source instanceof Source.Page page) {
            return source.file().isPresent()
                    ? page.target().url()
                    : page.target().toString();
        }
        return "";
    }

    private void show(String address, First first) {
        if (mode == Mode.READER) {
            browse(address, first);
            return;
        }
        Page page;
        try (Loader loader = new Loader(context, captureFlags, 1)) {
            page = first.in(loader, browsing(loader, address)).load();
        }
        if (mode == Mode.SPEECH) {
            speak(page);
        } else if (mode == Mode.PLAIN) {
            print(page);
        } else {
            context.streams().result(page.markdown() + "\n");
        }
    }

    private void browse(String address, First first) {
        try {
            runReader(address, first);
        } catch (MdbException e) {
            EngineSettings settings = captureFlags.settings(context).build();
            if (e.kind() != MdbException.Kind.NO_BROWSER
                    || context.browserSetup().isEmpty()
                    || settings.browser().isPresent()
                    || settings.attach()) {
                throw e;
            }
            // The installer writes to the terminal, so it runs while the reader is closed.
            new BrowserSetup(context.browserSetup().get(), context).runOnce();
            runReader(address, first);
        }
    }

    private void runReader(String address, First first) {
        TerminalReader reader = new TerminalReader(look, speech, flags.announce);
        OutputStream notes = new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                toString(UTF_8).lines().forEach(line -> reader.note(line.replaceFirst("^mdb: ", "")));
                reset();
            }
        };
        Streams toStatusBar =
                new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), notes, false, false);
        Context inside = new Context(toStatusBar, context.environment(), context.library(), Optional.empty());
        // A second tab lets the next page start while a cancelled one is still closing.
        try (Loader loader = new Loader(inside, captureFlags, 2);
                TerminalScreen screen = TerminalScreen.open(context.environment())) {
            Browsing browsing = browsing(loader, address);
            reader.run(screen, browsing, first.in(loader, browsing));
        }
    }

    private Browsing browsing(Loader loader, String address) {
        return new Browsing(loader.engine(), captureFlags.options(), compile, address);
    }

    private void print(Page page) {
        Environment environment = context.environment();
        if (!context.streams().outIsTerminal()) {
            context.streams().result(PlainPrinter.forFile(page, look, environment));
            return;
        }
        String text = PlainPrinter.forTerminal(page, look, TerminalScreen.columnsOfTerminal(environment), environment);
        if (flags.noPager || !ReaderFlags.isInteractive(context) || !PlainPrinter.page(text, environment)) {
            context.streams().styledResult(text);
        }
    }

    private void speak(Page page) {
        if (flags.speakOut != null) {
            Path file = context.path(flags.speakOut);
            speech.write(page, file);
            if (!context.environment().isMac()
                    && !flags.speakOut.toLowerCase(Locale.ROOT).endsWith(".wav")) {
                context.streams().note("espeak-ng writes WAV, whatever the file is called");
            }
            context.streams().result(file + "\n");
        }
        if (flags.speak) {
            speech.read(page);
        }
    }
}
