package dev.mdb.store;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.tartarus.snowball.ext.EnglishStemmer;

/** Gives {@link Words} to Lucene: one at a time or, in the field {@link #PAIRS}, each with the one after it. */
final class WordAnalyzer extends Analyzer {
    /** A phrase of common words, as most Chinese words are here, would else be sought in nearly every page. */
    static final String PAIRS = "pairs";

    private final boolean stems;

    private WordAnalyzer(boolean stems) {
        super(PER_FIELD_REUSE_STRATEGY);
        this.stems = stems;
    }

    static WordAnalyzer exact() {
        return new WordAnalyzer(false);
    }

    /** Returns one that also takes English endings off. */
    static WordAnalyzer stemming() {
        return new WordAnalyzer(true);
    }

    static String[] pairs(List<String> words) {
        return IntStream.range(1, words.size())
                .mapToObj(i -> pair(words.get(i - 1), words.get(i)))
                .toArray(String[]::new);
    }

    private static String pair(String first, String second) {
        return first + " " + second;
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
        Tokenizer words = new WordTokenizer(field.equals(PAIRS));
        return new TokenStreamComponents(words, stems ? new SnowballFilter(words, new EnglishStemmer()) : words);
    }

    /** Keeps a phrase from running out of the title into the body. */
    @Override
    public int getPositionIncrementGap(String field) {
        return 1;
    }

    private static final class WordTokenizer extends Tokenizer {
        private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
        private final boolean inPairs;
        private Words words = new Words("");
        private String previous = "";

        WordTokenizer(boolean inPairs) {
            this.inPairs = inPairs;
        }

        @Override
        public void reset() throws IOException {
            super.reset();
            StringWriter text = new StringWriter();
            input.transferTo(text);
            words = new Words(text.toString());
            previous = inPairs && words.next() ? words.word() : "";
        }

        @Override
        public boolean incrementToken() {
            clearAttributes();
            if (!words.next()) {
                return false;
            }
            String word = words.word();
            term.append(inPairs ? pair(previous, word) : word);
            previous = word;
            return true;
        }
    }
}
