package dev.mdb.store;

import dev.mdb.MdbException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.FieldDoc;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The Lucene index of an archive. It is only a cache of the files: each search first brings it up to date, and one that
 * is damaged is built again. Not thread-safe; other processes may share it.
 */
final class SearchIndex implements Closeable {
    /** Raise this when the fields, {@link VisibleText} or {@link Words} change, and every file is indexed again. */
    private static final long FORMAT = 3;

    private static final String NAME = "name";
    private static final String VERSION = "version";
    private static final String SAVED_AT = "savedAt";
    private static final String TITLE = "title";
    private static final String TEXT = "text";
    private static final int WORTH_A_NOTE = 200;
    private static final long UNSETTLED = 0;
    private static final Duration COARSEST_FILE_CLOCK = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final Sort BEST_THEN_NEWEST = new Sort(
            SortField.FIELD_SCORE,
            new SortField(SAVED_AT, SortField.Type.LONG, true),
            new SortField(NAME, SortField.Type.STRING, true));

    private static final FieldType COUNTS_ONLY = countsOnly();

    record Match(ArchiveFile file, float score) {}

    private final Path archive;
    private final Path home;
    private final Consumer<String> notes;
    private final FolderMonitor monitor;
    private final Analyzer analyzer = WordAnalyzer.exact();
    private final Map<String, ArchiveFile> files = new HashMap<>();
    private @Nullable Directory directory;
    private @Nullable DirectoryReader reader;

    SearchIndex(Path archive, Consumer<String> notes) {
        this.archive = archive;
        this.home = archive.resolve(".index");
        this.notes = notes;
        this.monitor = new FolderMonitor(home);
    }

    List<Match> search(SearchTerms terms, int limit) throws IOException {
        try {
            return find(terms, limit, reader != null && monitor.isQuiet() ? reader : refresh(false));
        } catch (MdbException e) {
            release();
            throw e;
        } catch (IOException | RuntimeException damaged) {
            // Lucene has no one exception for damage. A fault of any other kind comes again, and is then passed on.
            release();
            if (Thread.currentThread().isInterrupted()) {
                throw Disk.cancelled(damaged);
            }
            return find(terms, limit, refresh(true));
        }
    }

    /** Pages that have the very words come first. If there is room, those with longer forms of them follow. */
    private List<Match> find(SearchTerms terms, int limit, DirectoryReader index) throws IOException {
        IndexSearcher searcher = new IndexSearcher(index);
        searcher.setQueryCache(null);
        Map<String, Match> matches = new LinkedHashMap<>();
        collect(searcher, query(terms, false), limit, matches);
        if (matches.size() < limit && terms.phrases().stream().anyMatch(SearchTerms.Phrase::stem)) {
            collect(searcher, query(terms, true), limit, matches);
        }
        return new ArrayList<>(matches.values());
    }

    private void collect(IndexSearcher searcher, Query query, int limit, Map<String, Match> matches)
            throws IOException {
        float ceiling = Float.MAX_VALUE;
        for (Match match : matches.values()) {
            ceiling = match.score();
        }
        for (ScoreDoc hit : searcher.search(query, limit, BEST_THEN_NEWEST).scoreDocs) {
            Object[] keys = ((FieldDoc) hit).fields;
            ArchiveFile file = files.get(((BytesRef) keys[2]).utf8ToString());
            if (file != null && matches.size() < limit) {
                matches.putIfAbsent(file.name(), new Match(file, Math.min(ceiling, (Float) keys[0])));
            }
        }
    }

    private static Query query(SearchTerms terms, boolean byStem) {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        for (SearchTerms.Phrase phrase : terms.phrases()) {
            query.add(
                    phrase.words().size() == 1
                            ? query(TEXT, phrase, byStem)
                            : new PhraseQuery(WordAnalyzer.PAIRS, WordAnalyzer.pairs(phrase.words())),
                    Occur.MUST);
            query.add(new BoostQuery(query(TITLE, phrase, byStem), 2), Occur.SHOULD);
        }
        return query.build();
    }

    private static Query query(String field, SearchTerms.Phrase phrase, boolean byStem) {
        return byStem && phrase.stem()
                ? new PrefixQuery(new Term(field, phrase.words().get(0)))
                : new PhraseQuery(field, phrase.words().toArray(String[]::new));
    }

    private DirectoryReader refresh(boolean rebuild) throws IOException {
        IOUtils.close(reader);
        reader = null;
        if (directory instanceof ByteBuffersDirectory memory) {
            reader = update(memory);
        } else if (isWritable()) {
            reader = StoreLock.holding(home, PATIENCE, () -> {
                if (rebuild) {
                    Disk.deleteTree(home.resolve("lucene"));
                }
                IOUtils.close(directory);
                directory = FSDirectory.open(home.resolve("lucene"), NoLockFactory.INSTANCE);
                return update(directory);
            });
        } else {
            release();
            directory = new ByteBuffersDirectory();
            reader = update(directory);
        }
        return reader;
    }

    private boolean isWritable() {
        try {
            Disk.createPrivateFolder(home);
            if (Files.notExists(home.resolve(".gitignore"))) {
                Files.writeString(home.resolve(".gitignore"), "*\n");
            }
            Disk.probe(home);
            return true;
        } catch (IOException e) {
            notes.accept(home + ": the index is kept in memory, since this cannot be written ("
                    + MdbException.describe(e) + ")");
            return false;
        }
    }

    private DirectoryReader update(Directory index) throws IOException {
        monitor.restart();
        files.clear();
        ArchiveFile.list(archive, monitor::watch, notes).forEach(file -> files.put(file.name(), file));
        boolean exists = DirectoryReader.indexExists(index);
        Map<String, Long> indexed = exists ? versions(index) : new HashMap<>();
        List<ArchiveFile> changed = new ArrayList<>();
        for (ArchiveFile file : files.values()) {
            if (!Objects.equals(indexed.remove(file.name()), file.version() + FORMAT)) {
                changed.add(file);
            }
        }
        if (changed.size() >= WORTH_A_NOTE) {
            notes.accept("indexing " + changed.size() + " new or changed pages; later searches will be quick");
        }
        if (!exists || !changed.isEmpty() || !indexed.isEmpty()) {
            IndexWriterConfig config = new IndexWriterConfig(analyzer)
                    .setMergeScheduler(new SerialMergeScheduler())
                    .setCommitOnClose(false);
            try (IndexWriter writer = new IndexWriter(index, config)) {
                for (String gone : indexed.keySet()) {
                    writer.deleteDocuments(new Term(NAME, gone));
                }
                for (ArchiveFile file : changed) {
                    put(file, writer);
                }
                writer.commit();
            }
            if (index instanceof FSDirectory) {
                Disk.removeOldScratch(archive);
                Disk.removeOldScratch(home);
            }
        }
        return DirectoryReader.open(index);
    }

    private static Map<String, Long> versions(Directory index) throws IOException {
        Map<String, Long> versions = new HashMap<>();
        try (DirectoryReader current = DirectoryReader.open(index)) {
            for (LeafReaderContext leaf : current.leaves()) {
                SortedDocValues names = DocValues.getSorted(leaf.reader(), NAME);
                NumericDocValues numbers = DocValues.getNumeric(leaf.reader(), VERSION);
                Bits live = leaf.reader().getLiveDocs();
                String[] sorted = new String[names.getValueCount()];
                for (int ord = 0; ord < sorted.length; ord++) {
                    sorted[ord] = names.lookupOrd(ord).utf8ToString();
                }
                for (int doc = 0; doc < leaf.reader().maxDoc(); doc++) {
                    if ((live == null || live.get(doc)) && names.advanceExact(doc) && numbers.advanceExact(doc)) {
                        versions.put(sorted[names.ordValue()], numbers.longValue());
                    }
                }
            }
        }
        return versions;
    }

    private void put(ArchiveFile file, IndexWriter writer) throws IOException {
        Term key = new Term(NAME, file.name());
        // A second edit within the file clock's tick would leave no trace, so a fresh file is read again next time.
        boolean settled =
                Duration.between(file.modifiedAt(), Instant.now()).abs().compareTo(COARSEST_FILE_CLOCK) > 0;
        StoredPage page;
        try {
            page = file.read();
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw e;
            }
            if (!(e instanceof NoSuchFileException)) {
                notes.accept(ArchiveFile.skipped(file.path(), e));
            }
            writer.deleteDocuments(key);
            return;
        }
        ArchiveEntry entry = new ArchiveEntry(file.name(), file.path(), page);
        Document document = new Document();
        document.add(new StringField(NAME, file.name(), Field.Store.NO));
        document.add(new SortedDocValuesField(NAME, new BytesRef(file.name())));
        document.add(new NumericDocValuesField(VERSION, settled ? file.version() + FORMAT : UNSETTLED));
        document.add(new NumericDocValuesField(SAVED_AT, file.savedAt().getEpochSecond()));
        document.add(new TextField(TITLE, entry.title(), Field.Store.NO));
        for (String part : List.of(
                entry.title(), entry.source(), page.field("author"), page.field("tags"), VisibleText.of(page.body()))) {
            document.add(new Field(TEXT, part, COUNTS_ONLY));
            document.add(new TextField(WordAnalyzer.PAIRS, part, Field.Store.NO));
        }
        writer.updateDocument(key, document);
    }

    private static FieldType countsOnly() {
        FieldType type = new FieldType(TextField.TYPE_NOT_STORED);
        type.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        type.freeze();
        return type;
    }

    private void release() {
        IOUtils.closeWhileHandlingException(reader, directory);
        reader = null;
        directory = null;
    }

    @Override
    public void close() throws IOException {
        release();
        IOUtils.close(monitor, analyzer);
    }
}
