package dev.mdb.compiler.internal.facts;

import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.internal.blocks.BlockReader;
import dev.mdb.compiler.internal.blocks.Leaf;
import dev.mdb.compiler.internal.blocks.Span;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Ledger;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.dom.Visibility;
import java.util.BitSet;
import java.util.List;

/** A bundle as read, before anything is selected: its visible blocks and what it says about itself. */
public final class Page {
    private final Dom dom;
    private final Ledger ledger;
    private final List<Leaf> leaves;
    private final Head head;
    private final Region[] regions;
    private final Title title;
    private final int[] weights;
    private final int[] linkWeights;

    public Page(Bundle bundle) {
        dom = new Dom(bundle);
        ledger = Visibility.judge(dom);
        leaves = BlockReader.read(dom, ledger);
        head = new Head(dom);
        regions = Region.of(dom, ledger, leaves);
        title = Title.find(dom, head, leaves, regions);
        weights = new int[leaves.size()];
        linkWeights = new int[leaves.size()];
        for (int i = 0; i < weights.length; i++) {
            for (Span span : leaves.get(i).spans()) {
                int weight = span.kind() == Span.Kind.IMAGE ? 0 : Texts.weight(span.text());
                weights[i] += weight;
                linkWeights[i] += span.anchor() == null ? 0 : weight;
            }
        }
    }

    public Dom dom() {
        return dom;
    }

    public Ledger ledger() {
        return ledger;
    }

    public List<Leaf> leaves() {
        return leaves;
    }

    public Leaf leaf(int index) {
        return leaves.get(index);
    }

    /** The number of leaves. */
    public int size() {
        return weights.length;
    }

    public Head head() {
        return head;
    }

    public Region region(int leaf) {
        return regions[leaf];
    }

    public Title title() {
        return title;
    }

    /** The amount of text in a leaf, by {@link Texts#weight}. */
    public int weight(int leaf) {
        return weights[leaf];
    }

    public int linkWeight(int leaf) {
        return linkWeights[leaf];
    }

    /** The amount of text in those of a run of leaves that are chosen. */
    public int weight(BitSet chosen, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += chosen.get(i) ? weights[i] : 0;
        }
        return sum;
    }
}
