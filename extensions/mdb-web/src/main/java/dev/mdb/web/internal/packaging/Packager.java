package dev.mdb.web.internal.packaging;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.spi.PendingFile;
import dev.mdb.web.PackageOptions;
import dev.mdb.web.SourcePackage;
import dev.mdb.web.internal.Failures;
import dev.mdb.web.internal.FileNames;
import dev.mdb.web.internal.Results;
import dev.mdb.web.internal.TextFiles;
import dev.mdb.web.internal.Urls;
import dev.mdb.web.internal.excerpt.Excerpt;
import dev.mdb.web.internal.excerpt.Figures;
import dev.mdb.web.internal.load.WebContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import okhttp3.HttpUrl;

/** Makes one source package: loads the page or its fallback, and puts the folder in place. */
public final class Packager {
    // A second try would end the same way.
    private static final Set<Kind> FINAL = Set.of(Kind.CANCELLED, Kind.NO_BROWSER, Kind.BAD_SETTING, Kind.STORAGE);

    /**
     * What came of loading an address.
     *
     * @param retried whether it took a second tab
     */
    record Loaded(Bundle page, Document main, boolean retried) {}

    private final WebContext web;
    private final PackageOptions options;

    public Packager(WebContext web, PackageOptions options) {
        this.web = web;
        this.options = options;
    }

    public SourcePackage run(String address, Path root) {
        HttpUrl url = Urls.of(address);
        Optional<HttpUrl> fallback = options.fallbackUrl().map(Urls::of);
        try {
            if (!Files.isDirectory(root)) {
                Files.createDirectories(root);
            }
            Loaded loaded;
            Optional<String> blocked = Optional.empty();
            try {
                loaded = load(url, options.capture());
            } catch (MdbException e) {
                if (fallback.isEmpty() || FINAL.contains(e.kind())) {
                    throw e;
                }
                blocked = Optional.of(e.problem());
                loaded = load(fallback.get(), Urls.onward(options.capture(), url, fallback.get()));
            }
            return write(Urls.shown(url), loaded, blocked, root);
        } catch (IOException e) {
            throw Failures.file(root, "the package cannot be written", e);
        }
    }

    /** Every capture has a tab of its own, so asking again is a retry in a new one. */
    private Loaded load(HttpUrl url, CaptureOptions capture) {
        Loaded partial = null;
        for (int attempt = 1; ; attempt++) {
            boolean last = attempt == 2;
            options.progress().accept(last ? "loading again, in a new tab" : "loading");
            try {
                Loaded loaded = attempt(url, capture, last);
                if (last || !loaded.page().partial()) {
                    return partial != null && isShorter(loaded, partial) ? partial : loaded;
                }
                partial = loaded;
            } catch (MdbException e) {
                if (partial != null && e.kind() != Kind.CANCELLED) {
                    return partial;
                }
                if (last || FINAL.contains(e.kind())) {
                    throw e;
                }
            }
        }
    }

    private static boolean isShorter(Loaded second, Loaded first) {
        return second.page().partial()
                && second.main().body().length() < first.main().body().length();
    }

    private Loaded attempt(HttpUrl url, CaptureOptions capture, boolean retried) {
        Bundle page;
        try {
            page = web.load(Target.url(url.toString()), capture);
        } catch (MdbException e) {
            throw FINAL.contains(e.kind())
                    ? e
                    : new MdbException(e.kind(), Urls.shown(url), "loading failed: " + e.problem(), e.remedy(), e);
        }
        Document main = web.main(page);
        Optional<String> reason = main.manifest().reason();
        if (reason.isPresent()) {
            throw new MdbException(
                    Kind.NETWORK,
                    Urls.shown(url),
                    "reading failed: " + reason.get().replaceFirst("\\.$", ""),
                    "give your cookies, or a fallback address with the same text");
        }
        return new Loaded(page, main, retried);
    }

    private SourcePackage write(String asked, Loaded loaded, Optional<String> blocked, Path root) throws IOException {
        try (PendingFile scratch = PendingFile.in(root).removedOnExit()) {
            Files.createDirectory(scratch.path());
            Excerpt excerpt = new Excerpt(loaded.page(), loaded.main());
            Gallery gallery =
                    new Gallery(web, loaded.page(), options, scratch.path().resolve(PackageFiles.IMAGES));
            gallery.collect(Figures.of(loaded.page(), loaded.main(), excerpt));
            SourceText text = new SourceText(loaded, gallery);
            SourcePackage.Mode mode = blocked.isPresent()
                    ? SourcePackage.Mode.FALLBACK
                    : loaded.page().partial() ? SourcePackage.Mode.PARTIAL : SourcePackage.Mode.RENDERED;
            TextFiles.replace(
                    scratch.path().resolve(PackageFiles.SOURCE), text.write(mode, asked, blocked, options.capture()));
            Path folder = scratch.publish(FileNames.numbered(FileNames.slug(
                    Urls.of(loaded.page().url()).host().replaceFirst("^www\\.", "") + "-" + text.title())));
            return Results.factory()
                    .sourcePackage(
                            folder,
                            text.title(),
                            mode,
                            gallery.kept().stream()
                                    .map(image ->
                                            folder.resolve(PackageFiles.IMAGES).resolve(image.file()))
                                    .toList(),
                            gallery.rejected().entrySet().stream()
                                    .map(image -> image.getKey() + ": " + image.getValue())
                                    .toList());
        }
    }
}
