package dev.mdb.cli.batch;

import dev.mdb.MdbException;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.load.Loader;
import dev.mdb.cli.load.Source;
import dev.mdb.html.HtmlConverter;
import dev.mdb.warc.WarcPage;
import dev.mdb.warc.WarcPages;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hands out a batch's pages in order. A WARC file is read only as far as its pages are asked for. Thread-safe. */
final class BatchPages implements AutoCloseable {
    /** One page, whose loading is left to the thread that takes it. */
    record Page(String label, boolean needsBrowser, Supplier<Bundle> bundle, BatchResults.Slot slot) {}

    private final Iterator<Source> sources;
    private final Loader loader;
    private final BatchResults results;
    private final @Nullable HtmlConverter converter;
    private @Nullable WarcPages archive;
    private String archiveName = "";
    private boolean archiveHadPage;
    private long skipped;

    BatchPages(List<Source> sources, Loader loader, BatchResults results) {
        this.sources = sources.iterator();
        this.loader = loader;
        this.results = results;
        this.converter = sources.stream().anyMatch(Source.Warc.class::isInstance) ? loader.converter() : null;
    }

    /** Returns the next page, or null at the end. An archive that cannot be used is a page that fails. */
    synchronized @Nullable Page next() {
        while (archive != null || sources.hasNext()) {
            try {
                Page page = archive == null ? start(sources.next()) : nextIn(archive);
                if (page != null) {
                    return page;
                }
            } catch (MdbException | Failure e) {
                close();
                return new Page(
                        archiveName,
                        false,
                        () -> {
                            throw e;
                        },
                        unused -> {});
            }
        }
        return null;
    }

    /** How many records of the archives held no page. */
    synchronized long skipped() {
        return skipped;
    }

    private @Nullable Page start(Source source) {
        if (!(source instanceof Source.Warc warc)) {
            return new Page(
                    source.label(), source.mayNeedBrowser(), () -> loader.load(source), results.slotFor(source));
        }
        archiveName = source.label();
        archiveHadPage = false;
        archive = WarcPages.open(warc.path());
        return null;
    }

    private @Nullable Page nextIn(WarcPages pages) {
        if (pages.hasNext()) {
            archiveHadPage = true;
            WarcPage page = pages.next();
            return new Page(
                    page.toString(),
                    false,
                    () -> page.toBundle(Objects.requireNonNull(converter)),
                    results.slotFor(page.url().orElse("")));
        }
        if (!archiveHadPage) {
            throw new Failure(archiveName + ": there is no HTML page in it; give an archive of a crawl's responses");
        }
        close();
        return null;
    }

    /** Closes the archive that is being read. */
    @Override
    public synchronized void close() {
        try (WarcPages ending = archive) {
            archive = null;
            skipped += ending == null ? 0 : ending.skipped();
        }
    }
}
