package dev.mdb.compiler.internal.model;

import dev.mdb.compiler.internal.blocks.Anchor;
import dev.mdb.compiler.internal.blocks.Contents;
import dev.mdb.compiler.internal.blocks.Leaf;
import dev.mdb.compiler.internal.blocks.Nest;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Urls;
import dev.mdb.compiler.internal.facts.Page;
import java.util.Arrays;
import java.util.BitSet;

/** Features of a leaf's own text, and of how it echoes the rest of the page. */
@SuppressWarnings("EnumOrdinal") // The trained model is tied to the order of these constants.
final class TextFeatures {
    private static final int SLOT_BITS = 14;

    private final Survey survey;
    private final Page page;
    private final byte[] titleWords = new byte[1 << SLOT_BITS];
    private final BitSet declaredPairs = new BitSet();
    private final byte[] leavesWithWord = new byte[1 << SLOT_BITS];
    private final int[] earlierCopies;
    /** For each leaf, the first one with the same text; and for that one, how many have it. */
    private final int[] originals;

    private final int[] copies;
    private final String site;
    private final String here;

    TextFeatures(Survey survey) {
        this.survey = survey;
        page = survey.page;
        here = page.dom().url() + "#";
        site = "//" + Urls.host(page.dom().url());
        Wording title =
                new Wording(page.title().text() + " " + page.dom().bundle().title());
        for (int i = 0; i < title.count; i++) {
            titleWords[slot(title.words[i])] = 1;
        }
        declare(page.head().meta("description"));
        declare(page.head().meta("og:description"));
        page.head().linkedData().passages().forEach(this::declare);
        earlierCopies = new int[page.size()];
        originals = originals(survey.wordings);
        copies = new int[page.size()];
        short[] lastLeaf = new short[leavesWithWord.length];
        for (int leaf = 0; leaf < page.size(); leaf++) {
            Wording wording = survey.wordings[leaf];
            earlierCopies[leaf] = copies[originals[leaf]]++;
            for (int i = 0; earlierCopies[leaf] == 0 && survey.prose.at(leaf) > 0 && i < wording.count; i++) {
                int slot = slot(wording.words[i]);
                if (Wording.topicality(wording.words[i]) == 1
                        && lastLeaf[slot] != (short) (leaf + 1)
                        && leavesWithWord[slot] < 8) {
                    lastLeaf[slot] = (short) (leaf + 1);
                    leavesWithWord[slot]++;
                }
            }
        }
    }

    /** Sorts the hashes, each with its leaf. No map is as quick on a page with more leaves than the cache holds. */
    private static int[] originals(Wording[] wordings) {
        long[] keys = new long[wordings.length];
        Arrays.setAll(keys, leaf -> ((long) wordings[leaf].hash << 32) | leaf);
        Arrays.sort(keys);
        int[] originals = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            boolean copy = i > 0 && keys[i] >> 32 == keys[i - 1] >> 32;
            originals[(int) keys[i]] = copy ? originals[(int) keys[i - 1]] : (int) keys[i];
        }
        return originals;
    }

    private void declare(String passage) {
        Wording wording = new Wording(passage);
        for (int i = 1; i < wording.count; i++) {
            declaredPairs.set(pairSlot(wording, i));
        }
    }

    private static int slot(int word) {
        return (word * 0x9e3779b1) >>> (32 - SLOT_BITS);
    }

    private static int pairSlot(Wording wording, int second) {
        return ((92821 * wording.words[second - 1] + wording.words[second]) * 0x9e3779b1) >>> 15;
    }

    /** How much of a leaf's text the page's metadata repeats, by {@link Texts#weight}. */
    long declared(int leaf) {
        Wording wording = survey.wordings[leaf];
        int found = 0;
        for (int i = 1; i < wording.count; i++) {
            found += declaredPairs.get(pairSlot(wording, i)) ? 1 : 0;
        }
        return 2 * found < wording.count ? 0 : (long) page.weight(leaf) * found / Math.max(1, wording.count - 1);
    }

    /** The text's weight if the same text came earlier, else 0. */
    long repeated(int leaf) {
        return earlierCopies[leaf] > 0 ? page.weight(leaf) : 0;
    }

    void describe(int index, Row row) {
        Leaf leaf = page.leaf(index);
        Wording wording = survey.wordings[index];
        Nest nest = leaf.nest();
        row.put(leaf.kind().ordinal());
        row.put(leaf.level());
        row.put(page.weight(index));
        row.share(page.linkWeight(index), page.weight(index));
        row.share(wording.capitals, wording.letters);
        row.share(wording.digits, page.weight(index));
        row.put(wording.commas);
        row.put(wording.stops);
        row.put(wording.separators);
        row.put(wording.price);
        row.put(wording.ending.ordinal());
        row.put(nest == null ? -1 : nest.kind().ordinal());
        row.put(nest == null ? 0 : nest.depth());
        row.put(page.dom().tag(leaf.origin().element()) == Tag.P);
        row.put(earlierCopies[index]);
        row.put(copies[originals[index]]);
        describeSpans(leaf, row);
        int topical = 0;
        int inTitle = 0;
        int echoes = 0;
        for (int i = 0; i < wording.count; i++) {
            int slot = slot(wording.words[i]);
            int counts = Wording.topicality(wording.words[i]);
            topical += counts;
            inTitle += counts * titleWords[slot];
            echoes += counts * leavesWithWord[slot];
        }
        row.share(inTitle, topical);
        row.share(echoes, topical);
    }

    private void describeSpans(Leaf leaf, Row row) {
        Contents contents = leaf.contents();
        Anchor last = contents.lastLink();
        row.put(contents.links());
        row.share(contents.italicLength(), contents.length());
        row.put(last == null ? 0 : last.url().startsWith(here) ? 1 : last.url().contains(site) ? 2 : 3);
    }
}
