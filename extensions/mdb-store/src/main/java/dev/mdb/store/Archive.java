package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Document;
import dev.mdb.MdbException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of saved pages, as plain markdown files, with a ranked search. The files are the truth: people may add, edit,
 * move and remove them. Thread-safe, and any number of processes may use one folder. Opening does no work, and only
 * {@link #search} loads Lucene; keep the archive open between searches.
 *
 * <p>Every method throws {@link MdbException} of the kind {@code STORAGE} if the folder cannot be used.
 */
public final class Archive implements AutoCloseable {
    private static final DateTimeFormatter NAME_TIME = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);

    private final Path folder;
    private final Consumer<String> notes;
    private @Nullable SearchIndex index;

    private Archive(Path folder, Consumer<String> notes) {
        this.folder = folder.toAbsolutePath();
        this.notes = notes;
    }

    /** Opens the archive in this folder, which the first save creates. */
    public static Archive at(Path folder) {
        return new Archive(folder, note -> {});
    }

    /** Opens the archive in this folder; {@code notes} hears of unreadable files, and of long indexing. */
    public static Archive at(Path folder, Consumer<String> notes) {
        return new Archive(folder, notes);
    }

    /** The folder that holds the files. */
    public Path folder() {
        return folder;
    }

    /** Saves a page under a new name. When this returns, the whole file is on disk. */
    public ArchiveEntry save(Document page) {
        String stem = NAME_TIME.format(LocalDateTime.now(ZoneId.systemDefault())) + "-"
                + Slugs.ofPage(page.url(), page.title());
        try {
            Disk.createPrivateFolder(folder);
            Path file = Disk.add(folder, stem, page.markdown().getBytes(UTF_8));
            return new ArchiveEntry(String.valueOf(file.getFileName()), file, StoredPage.parse(page.markdown()));
        } catch (IOException e) {
            throw Disk.failure(folder, "the page cannot be saved here", e);
        }
    }

    /** Returns at most {@code limit} entries, newest first. */
    public List<ArchiveEntry> recent(int limit) {
        return entries(newestFirst()).limit(limit).toList();
    }

    /**
     * Finds an entry by its name, with or without {@code .md}, by its path, or by the address of its page, which gives
     * the newest copy. Only the archive's own files can be found.
     */
    public Optional<ArchiveEntry> find(String nameOrAddress) {
        List<ArchiveFile> files = newestFirst();
        List<ArchiveFile> named = files.stream()
                .filter(file -> file.name().equals(nameOrAddress)
                        || file.name().equals(nameOrAddress + ".md")
                        || file.path().toString().equals(nameOrAddress))
                .toList();
        String address = bare(nameOrAddress);
        return entries(named)
                .findFirst()
                .or(() -> entries(files)
                        .filter(entry ->
                                !address.isEmpty() && bare(entry.source()).equals(address))
                        .findFirst());
    }

    /** Returns an entry's file as it is now, front matter included, with {@code \n} for line ends. */
    public String read(ArchiveEntry entry) {
        try {
            return Disk.readText(entry.path());
        } catch (IOException e) {
            throw Disk.failure(entry.path(), "cannot be read", e);
        }
    }

    /**
     * Returns at most {@code limit} pages that have all the words and "quoted phrases" of the query, best first. Case
     * and accents do not count. The index is first brought up to date with the files.
     *
     * @throws MdbException {@code TOO_LARGE} if the query has over 200 words
     */
    public List<SearchHit> search(String query, int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("the limit is negative: " + limit);
        }
        SearchTerms terms = SearchTerms.parse(query);
        List<SearchHit> hits = new ArrayList<>();
        if (limit == 0 || terms.phrases().isEmpty() || Files.notExists(folder)) {
            return List.of();
        }
        for (SearchIndex.Match match : matches(terms, limit)) {
            ArchiveFile file = match.file();
            page(file)
                    .ifPresent(page -> hits.add(new SearchHit(
                            new ArchiveEntry(file.name(), file.path(), page),
                            match.score(),
                            terms.snippet(VisibleText.of(page.body())))));
        }
        return List.copyOf(hits);
    }

    /** Releases the index. A later search opens it again. */
    @Override
    public synchronized void close() {
        try {
            if (index != null) {
                index.close();
            }
        } catch (IOException e) {
            throw Disk.failure(folder, "the index cannot be closed", e);
        } finally {
            index = null;
        }
    }

    private synchronized List<SearchIndex.Match> matches(SearchTerms terms, int limit) {
        if (index == null) {
            index = new SearchIndex(folder, notes);
        }
        try {
            return index.search(terms, limit);
        } catch (IOException e) {
            throw Disk.failure(folder, "the archive cannot be searched", e);
        }
    }

    private List<ArchiveFile> newestFirst() {
        record Dated(Instant savedAt, ArchiveFile file) {}
        try {
            return ArchiveFile.list(folder, entered -> {}, notes).stream()
                    .map(file -> new Dated(file.savedAt(), file))
                    .sorted(Comparator.comparing(Dated::savedAt)
                            .thenComparing(dated -> dated.file().modifiedAt())
                            .thenComparing(dated -> dated.file().name().length())
                            .thenComparing(dated -> dated.file().name())
                            .reversed())
                    .map(Dated::file)
                    .toList();
        } catch (IOException e) {
            throw Disk.failure(folder, "the archive cannot be listed", e);
        }
    }

    private Stream<ArchiveEntry> entries(List<ArchiveFile> files) {
        return files.stream()
                .flatMap(file -> page(file).map(page -> new ArchiveEntry(file.name(), file.path(), page)).stream());
    }

    private Optional<StoredPage> page(ArchiveFile file) {
        try {
            return Optional.of(file.read());
        } catch (NoSuchFileException justRemoved) {
            return Optional.empty();
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw Disk.cancelled(e);
            }
            notes.accept(ArchiveFile.skipped(file.path(), e));
            return Optional.empty();
        }
    }

    private static String bare(String address) {
        return address.strip().replaceFirst("(?i)^https?://", "").replaceFirst("/$", "");
    }
}
