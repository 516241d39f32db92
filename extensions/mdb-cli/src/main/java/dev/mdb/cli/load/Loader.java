package dev.mdb.cli.load;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.OutputFlags;
import dev.mdb.engine.Engine;
import dev.mdb.engine.EngineSettings;
import dev.mdb.html.HtmlConverter;
import dev.mdb.store.Watches;
import dev.mdb.web.Web;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Turns sources into bundles for one command, with one browser that starts when it is first needed. Thread-safe. */
public final class Loader implements AutoCloseable {
    private static final Pattern BUNDLE_START = Pattern.compile("\\s*\\{\\s*\"format\"\\s*:\\s*\\d");

    private final Streams streams;
    private final CaptureOptions options;
    private final Optional<BrowserSetup> setup;
    private final Engine engine;
    private final boolean takesEmptyInput;

    public Loader(Context context, CaptureFlags flags, int tabs) {
        this(
                context,
                flags.options(),
                flags.settings(context).maxTabs(tabs).build(),
                flags.isSet(OutputFlags.FRAGMENT));
    }

    public Loader(Context context, CaptureOptions options, EngineSettings settings) {
        this(context, options, settings, false);
    }

    private Loader(Context context, CaptureOptions options, EngineSettings settings, boolean takesEmptyInput) {
        this.takesEmptyInput = takesEmptyInput;
        this.streams = context.streams();
        this.options = options;
        // Installing Chromium is no help to one who named what to use.
        boolean named = settings.browser().isPresent() || settings.attach();
        this.setup = named ? Optional.empty() : context.browserSetup().map(script -> new BrowserSetup(script, context));
        this.engine = context.engine().settings(settings).build();
    }

    public Engine engine() {
        return engine;
    }

    public Bundle load(Source source) {
        Bundle bundle;
        if (source instanceof Source.Page page) {
            bundle = capture(page.target());
        } else if (source instanceof Source.Search search) {
            bundle = onWeb(web -> web.search(search.engine(), search.terms(), options));
        } else if (source instanceof Source.Piped piped) {
            bundle = capture(piped);
        } else if (source instanceof Source.Warc) {
            throw new Failure(source.label() + ": a WARC file holds many pages; give it to 'mdb batch'");
        } else if (!options.actions().isEmpty()) {
            throw new Failure(source.label() + ": actions do not apply to a stored bundle; capture the page again");
        } else if (options.select().isEmpty() && options.exclude().isEmpty()) {
            bundle = Bundle.read(((Source.Stored) source).path());
        } else {
            throw new Failure(source.label() + ": selectors do not apply to a stored bundle; capture the page again");
        }
        if (!source.isMhtml()) {
            noteIfPartial(bundle, source.label(), streams);
        } else if (bundle.partial()) {
            streams.note(source.label()
                    + ": partial, since the file is cut short or --wait matches nothing; save the page again");
        }
        return bundle;
    }

    /** For the pages of a WARC file. A faulty selector fails here, and not once for each page. */
    public HtmlConverter converter() {
        HtmlConverter converter = engine.converter(options);
        converter.toBundle("", Source.NO_ADDRESS);
        return converter;
    }

    public Watches watches() {
        return engine().watches(page -> capture(page.target(), page.options()));
    }

    public Bundle joinNextPages(Bundle first, int pages) {
        return pages == 1 ? first : onWeb(web -> web.joinNextPages(first, pages, options));
    }

    /** Runs work that may need the browser. If there is none, the work starts over once one has been got. */
    public <T> T onWeb(Function<Web, T> work) {
        return withBrowser(() -> work.apply(engine.web()));
    }

    public static void noteIfPartial(Bundle bundle, String label, Streams streams) {
        if (bundle.partial()) {
            streams.note(label + ": partial capture, since the page was not done; a longer --timeout may get more");
        }
    }

    private Bundle capture(Target target) {
        return capture(target, options);
    }

    /** Captures a page with options of its own. */
    Bundle capture(Target target, CaptureOptions options) {
        return withBrowser(() -> engine.capture(target, options));
    }

    private <T> T withBrowser(Supplier<T> work) {
        try {
            return work.get();
        } catch (MdbException e) {
            if (e.kind() != MdbException.Kind.NO_BROWSER || setup.isEmpty()) {
                throw e;
            }
            setup.get().runOnce();
            return work.get();
        }
    }

    /** The HTML goes through a file, so that its encoding is found just as a saved page's is. */
    private Bundle capture(Source.Piped piped) {
        try {
            byte[] html = read(piped);
            if (html.length == 0 && !takesEmptyInput) {
                throw new Failure(piped.label() + ": there is no HTML in it; check the command that feeds it");
            }
            if (isBundle(html)) {
                throw new Failure(piped.label() + ": this is a bundle, not HTML; give it to 'mdb compile'");
            }
            Path copy = Files.createTempFile("mdb-input-", ".html");
            try {
                return capture(Target.file(Files.write(copy, html), piped.baseUrl()));
            } finally {
                Files.deleteIfExists(copy);
            }
        } catch (IOException e) {
            throw Failure.of(piped.label(), "cannot be read into a temporary file", e);
        }
    }

    private static boolean isBundle(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 64), StandardCharsets.ISO_8859_1);
        return BUNDLE_START.matcher(start).lookingAt();
    }

    private byte[] read(Source.Piped piped) throws IOException {
        if (piped.pipe().isEmpty()) {
            return Inputs.bounded(streams.in(), piped.label());
        }
        try (InputStream in = Files.newInputStream(piped.pipe().get())) {
            return Inputs.bounded(in, piped.label());
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
