package dev.mdb.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Scores texts that are in no {@link Archive}, such as the passages of one page, against a query. Thread-safe. */
public final class Relevance {
    private static final String TITLE = "title";
    private static final String TEXT = "text";
    private static final int MAX_WORDS = 64;
    // A word in the title adds as much as one and a half occurrences in a text of the usual length.
    private static final float TITLE_WEIGHT = 1.5f / (1 + new BM25Similarity().getK1());

    private Relevance() {}

    /**
     * Returns the BM25 score of each item, in their order, with extra weight on the words of its title. It is zero if
     * no word of the query occurs, and a word that is in none of the texts is ignored. Words are read as in the archive,
     * but English endings do not count. Nothing in the query is syntax, and only 64 different words of it are used.
     */
    public static <T> List<Double> scores(
            String query, List<T> items, Function<T, String> title, Function<T, String> text) {
        // Without merges, each document keeps its item's place as its number.
        try (Analyzer analyzer = WordAnalyzer.stemming();
                Directory index = new ByteBuffersDirectory();
                IndexWriter writer = new IndexWriter(
                        index,
                        new IndexWriterConfig(analyzer)
                                .setMergePolicy(NoMergePolicy.INSTANCE)
                                .setCommitOnClose(false))) {
            for (T item : items) {
                writer.addDocument(List.of(
                        new TextField(TITLE, title.apply(item), Field.Store.NO),
                        new TextField(TEXT, text.apply(item), Field.Store.NO)));
            }
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                IndexSearcher searcher = new IndexSearcher(reader);
                searcher.setQueryCache(null);
                List<Double> scores = new ArrayList<>(Collections.nCopies(items.size(), 0.0));
                Query anyWord = anyOf(stems(query, analyzer), searcher);
                for (ScoreDoc hit : searcher.search(anyWord, Math.max(1, items.size())).scoreDocs) {
                    scores.set(hit.doc, (double) hit.score);
                }
                return List.copyOf(scores);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Query anyOf(List<String> words, IndexSearcher searcher) throws IOException {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        for (String word : words.stream().distinct().limit(MAX_WORDS).toList()) {
            Term term = new Term(TEXT, word);
            int having = searcher.getIndexReader().docFreq(term);
            if (having > 0) {
                // Rarity is measured in the texts: "the" may be rare among titles, and still says nothing.
                float rarity = new BM25Similarity()
                        .idfExplain(searcher.collectionStatistics(TEXT), searcher.termStatistics(term, having, having))
                        .getValue()
                        .floatValue();
                Query inTitle = new ConstantScoreQuery(new TermQuery(new Term(TITLE, word)));
                query.add(new TermQuery(term), Occur.SHOULD);
                query.add(new BoostQuery(inTitle, TITLE_WEIGHT * rarity), Occur.SHOULD);
            }
        }
        // In scripts without spaces, most words are two characters.
        IntStream.range(1, words.size())
                .mapToObj(i -> words.subList(i - 1, i + 1))
                .filter(pair -> pair.stream().allMatch(Words::isUnspaced))
                .distinct()
                .limit(MAX_WORDS)
                .forEach(pair -> query.add(new PhraseQuery(TEXT, pair.get(0), pair.get(1)), Occur.SHOULD));
        return query.build();
    }

    private static List<String> stems(String query, Analyzer analyzer) throws IOException {
        List<String> stems = new ArrayList<>();
        try (TokenStream tokens = analyzer.tokenStream(TEXT, query)) {
            CharTermAttribute stem = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                stems.add(stem.toString());
            }
            tokens.end();
        }
        return stems;
    }
}
