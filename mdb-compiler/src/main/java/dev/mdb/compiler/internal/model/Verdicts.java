package dev.mdb.compiler.internal.model;

import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.facts.Page;
import java.util.List;

/** What the lexicons say of each leaf. */
@SuppressWarnings("EnumOrdinal") // The trained model is tied to the order of these constants.
final class Verdicts {
    private final Survey survey;
    private final int[] texts;
    private final int[] headings;
    private final int[] nameSums;
    private final int[] nameLows;
    private final int[] nameHighs;
    private final int[] nameNear;
    private final int[] kinds;
    /** The scores, each times its leaf's mass. */
    final Sums text;

    final Sums names;

    Verdicts(Survey survey, List<Lexicon> lexicons) {
        this.survey = survey;
        Page page = survey.page;
        Dom dom = page.dom();
        Lexicon ofNames = lexicons.get(Lexicon.Subject.NAMES.ordinal());
        nameSums = new int[dom.size()];
        nameLows = new int[dom.size()];
        nameHighs = new int[dom.size()];
        nameNear = new int[dom.size()];
        int[] buffer = new int[Survey.MOST_NAME_TOKENS];
        for (int node = 1; node < dom.size(); node++) {
            int parent = dom.parent(node);
            int own = ofNames.score(buffer, survey.writeNameTokens(node, buffer));
            nameSums[node] = nameSums[parent] + own;
            nameLows[node] = Math.min(nameLows[parent], own);
            nameHighs[node] = Math.max(nameHighs[parent], own);
            nameNear[node] = own == 0 ? nameNear[parent] : nameNear[parent] / 2 + own;
        }
        texts = new int[page.size()];
        headings = new int[page.size()];
        for (int leaf = 0; leaf < texts.length; leaf++) {
            int[] tokens = survey.textTokens(leaf);
            texts[leaf] = lexicons.get(Lexicon.Subject.TEXT.ordinal()).score(tokens);
            headings[leaf] = page.leaf(leaf).isHeading()
                    ? lexicons.get(Lexicon.Subject.HEADING.ordinal()).score(tokens)
                    : 0;
        }
        int[] pageTokens = survey.pageTokens();
        kinds = lexicons.subList(Lexicon.Subject.ARTICLE_PAGE.ordinal(), lexicons.size()).stream()
                .mapToInt(lexicon -> lexicon.score(pageTokens))
                .toArray();
        text = new Sums(texts.length, leaf -> texts[leaf] * survey.mass.at(leaf));
        names = new Sums(texts.length, leaf -> nameSums[survey.skeleton.home(leaf)] * survey.mass.at(leaf));
    }

    int text(int leaf) {
        return texts[leaf];
    }

    /** What a heading says of the text under it. */
    int heading(int leaf) {
        return leaf < 0 ? 0 : headings[leaf];
    }

    void describe(int leaf, Row row) {
        int home = survey.skeleton.home(leaf);
        row.put(texts[leaf]);
        row.put(heading(survey.heading(leaf)));
        row.put(nameSums[home]);
        row.put(nameSums[home] - names.total() / survey.mass.total());
        row.put(nameLows[home]);
        row.put(nameHighs[home]);
        row.put(nameNear[home]);
        for (int kind : kinds) {
            row.put(kind);
        }
    }
}
