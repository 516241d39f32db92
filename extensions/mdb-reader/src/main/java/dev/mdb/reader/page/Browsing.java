package dev.mdb.reader.page;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.Shape;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import dev.mdb.reader.system.Addresses;
import dev.mdb.reader.text.SearchBox;
import dev.mdb.store.Archive;
import dev.mdb.web.Download;
import dev.mdb.web.DownloadOptions;
import dev.mdb.web.FormInput;
import dev.mdb.web.Resource;
import dev.mdb.web.SearchEngine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Translates what the user asks for into calls on the engine and the stores, under the flags of this run. */
public final class Browsing {
    private static final int LARGEST_IMAGE_FILE = 64 << 20;
    private static final Pattern SCHEME = Pattern.compile("(?i)(?:[a-z][a-z0-9+.-]*://|file:|feed:|safari:).*");
    private static final Pattern HOST = Pattern.compile(
            "(?i)(?:[^\\s/@]+:[^\\s/]*@)?(?:localhost|\\[[0-9a-f:]+]|[^\\s/:.@]+(?:\\.[^\\s/:.?#@]+)+)(?::\\d+)?(?:[/?#]\\S*)?");
    private static final Pattern PATH = Pattern.compile("(?:~|\\.\\.?)?/.*");

    private final Engine engine;
    private final CaptureOptions capture;
    private final CompileOptions compile;
    private final String firstOrigin;

    /**
     * Browses with this engine, which the caller closes.
     *
     * @param firstAddress the target that the user named; the options' headers go to its origin and to no other
     */
    public Browsing(Engine engine, CaptureOptions capture, CompileOptions compile, String firstAddress) {
        this.engine = engine;
        // Actions were written for the page that the caller captures, and must not be done in those that it leads to.
        this.capture = capture.toBuilder().actions(List.of()).build();
        this.compile = compile;
        this.firstOrigin = Addresses.origin(firstAddress);
    }

    /** Returns the destination of a page that the caller knows how to capture. */
    public Destination to(String label, String address, Supplier<Bundle> source) {
        return new Destination(label, address, () -> page(source.get()));
    }

    /**
     * Returns the destination of an address, which may be a start page's.
     *
     * @throws MdbException {@code BAD_TARGET} if it cannot be loaded
     */
    public Destination to(String address) {
        if (StartPage.isAddress(address)) {
            return new Destination(address, address, () -> StartPage.load(address, engine));
        }
        if (address.startsWith(StartPage.ARCHIVED)) {
            return new Destination("the archived page", "", () -> StartPage.archived(address, environment()));
        }
        // A file's name has no query or fragment.
        boolean file = address.startsWith("file:");
        Target target = Target.url(file ? address.replaceFirst("[?#].*", "") : address);
        String shown = file ? address : target.toString();
        return to(shown, shown, () -> engine.capture(target, optionsFor(target.url())));
    }

    public Environment environment() {
        return engine.environment();
    }

    /** Returns where a page's link leads. */
    public Destination follow(Page page, String address) {
        boolean local =
                address.startsWith("file:") || address.startsWith(StartPage.ARCHIVED) || StartPage.isAddress(address);
        if (!Addresses.isWeb(address) && !(local && page.isLocal())) {
            throw refusal(local ? "a web page may not open your files" : "this is no web page", "y copies the link");
        }
        return to(address);
    }

    /** Reads a line of the omnibox. */
    public Destination typed(String line) {
        String text = line.strip();
        String[] words = text.split("\\s+", 2);
        Optional<SearchEngine> named =
                words[0].equals("s") ? Optional.of(environment().searchEngine()) : SearchEngine.named(words[0]);
        if (words.length == 2 && named.isPresent()) {
            return search(named.get(), words[1]);
        }
        if (SCHEME.matcher(text).matches()) {
            return to(text);
        }
        if (PATH.matcher(text).matches()) {
            return to(environment().path(text).toUri().toString());
        }
        return HOST.matcher(text).matches() ? to(text) : search(environment().searchEngine(), text);
    }

    /** Returns where a search form leads. */
    public Destination submit(Page page, SearchBox box, String terms) {
        Optional<String> address = box.address(terms);
        if (address.isPresent()) {
            return follow(page, address.get());
        }
        FormInput input = FormInput.of(Map.of(box.key(), terms));
        return to(terms, "", () -> engine.submit(page.address(), input, optionsFor(page.address())));
    }

    public Download download(Page page, String address, DownloadOptions.Progress progress) {
        if (!Addresses.isWeb(address)) {
            throw refusal("only what is on the web can be downloaded", "y copies a link");
        }
        DownloadOptions options = DownloadOptions.builder()
                .capture(optionsFor(address))
                .referer(Addresses.isWeb(page.address()) && !capture.privateMode() ? referer(page, address) : null)
                .progress(progress)
                .build();
        return engine.web()
                .download(Addresses.withoutFeed(address), environment().downloadFolder(), options);
    }

    public Path archive(Document document) {
        try (Archive archive = Archive.at(environment().archiveFolder())) {
            return archive.save(document).path();
        }
    }

    public byte[] image(Page page, String address) {
        if (Addresses.isWeb(address)) {
            if (capture.offline()) {
                throw refusal("--offline requests no images", "start mdb without it");
            }
            Resource image = engine.web().fetcher().get(address, optionsFor(address));
            if (image.status() >= 400) {
                throw refusal("the server answered " + image.status() + " for this image", "O opens the page");
            }
            return image.bytes();
        }
        if (!address.startsWith("file:") || !page.isLocal()) {
            throw refusal("this image is not on the web", "O opens the page");
        }
        Path file = Target.url(address).file().orElseThrow();
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(LARGEST_IMAGE_FILE);
        } catch (IOException e) {
            throw new MdbException(MdbException.Kind.BAD_TARGET, null, file + " cannot be read", "check the file", e);
        }
    }

    private Destination search(SearchEngine where, String terms) {
        String address = where.url(terms);
        return to(terms, Target.url(address).toString(), () -> engine.web().search(where, terms, optionsFor(address)));
    }

    private Page page(Bundle bundle) {
        Document document = engine.compile(bundle, compile);
        return document.shape() == Shape.WALL || document.shape() == Shape.APP
                ? Page.advising(document, Advice.on(document, capture.privateMode()))
                : Page.of(bundle, document);
    }

    private CaptureOptions optionsFor(String address) {
        return !firstOrigin.isEmpty() && Addresses.origin(address).equals(firstOrigin)
                ? capture
                : capture.toBuilder().headers(Map.of()).build();
    }

    /** As in a browser, another origin learns only the page's origin. */
    private static String referer(Page page, String address) {
        String origin = Addresses.origin(page.address());
        return origin.equals(Addresses.origin(address))
                ? Addresses.withoutFeed(Addresses.withoutFragment(page.address()))
                : origin + "/";
    }

    private static MdbException refusal(String problem, String remedy) {
        return new MdbException(MdbException.Kind.BAD_TARGET, null, problem, remedy);
    }
}
