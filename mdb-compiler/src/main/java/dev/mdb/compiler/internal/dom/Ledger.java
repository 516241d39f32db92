package dev.mdb.compiler.internal.dom;

import dev.mdb.Omission;
import dev.mdb.Omission.Reason;
import dev.mdb.bundle.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The account of one compilation: for each node, why it is left out, if it is. The first reason given stands. */
public final class Ledger {
    private final Dom dom;
    private final @Nullable Reason[] reasons;
    private final int[] weights;
    private final int[] weightBefore;
    private final int[] linkWeightBefore;

    public Ledger(Dom dom) {
        this.dom = dom;
        reasons = new Reason[dom.size()];
        weights = new int[dom.size()];
        weightBefore = new int[dom.size() + 1];
        linkWeightBefore = new int[dom.size() + 1];
        for (int node = 0; node < weights.length; node++) {
            if (dom.tag(node) == Tag.TEXT) {
                weights[node] = Texts.weight(dom.tree().text(node));
            }
        }
        recount();
    }

    /** Leaves out a node with all that is inside it. */
    public void drop(int node, Reason reason) {
        drop(node, dom.end(node), reason);
    }

    public void drop(int from, int to, Reason reason) {
        for (int at = from; at < to; at++) {
            if (reasons[at] == null) {
                reasons[at] = reason;
            }
        }
    }

    public boolean isDropped(int node) {
        return reasons[node] != null;
    }

    public @Nullable Reason reason(int node) {
        return reasons[node];
    }

    /** Whether the node is text with more than white space in it, dropped or not. */
    public boolean hasText(int node) {
        return weights[node] > 0;
    }

    /** Brings {@link #weight} and {@link #linkWeight} up to date with what has been dropped. */
    public void recount() {
        int linkEnd = 0;
        for (int node = 0; node < weights.length; node++) {
            if (node >= linkEnd && dom.tag(node) == Tag.A && dom.has(node, "href")) {
                linkEnd = dom.end(node);
            }
            int weight = reasons[node] == null ? weights[node] : 0;
            weightBefore[node + 1] = weightBefore[node] + weight;
            linkWeightBefore[node + 1] = linkWeightBefore[node] + (node < linkEnd ? weight : 0);
        }
    }

    /** How much text was left in the subtree at the last count, by {@link Texts#weight}. */
    public int weight(int node) {
        return weight(node, dom.end(node));
    }

    public int weight(int from, int to) {
        return weightBefore[to] - weightBefore[from];
    }

    /** How much of {@link #weight} is inside links. */
    public int linkWeight(int node) {
        return linkWeightBefore[dom.end(node)] - linkWeightBefore[node];
    }

    /** The text that is left in the subtree, on one line. */
    public String text(int node) {
        StringBuilder text = new StringBuilder();
        for (int at = node, end = dom.end(node); at < end; at++) {
            if (reasons[at] == null) {
                text.append(
                        dom.isBlock(at) || dom.tag(at) == Tag.BR
                                ? " "
                                : dom.tree().text(at));
            }
        }
        return Texts.collapse(text.toString());
    }

    /** The area of the text and images that are left in a range of nodes, both ends included. */
    public @Nullable Box area(int first, int last) {
        Box area = null;
        for (int node = Math.max(first, 0); node <= last; node++) {
            if (reasons[node] == null && (weights[node] > 0 || node == first || dom.tag(node) == Tag.IMG)) {
                area = Boxes.union(area, dom.box(node));
            }
        }
        return area;
    }

    /** Closes the account. Text that has no reason yet and is not among the emitted nodes is boilerplate. */
    public List<Omission> omissions(BitSet emitted) {
        List<Omission> omissions = new ArrayList<>();
        int node = 0;
        while (node < weights.length) {
            Reason reason = weights[node] == 0 ? null : finalReason(node, emitted);
            if (reason == null) {
                node++;
                continue;
            }
            int first = node;
            int last = node;
            Box area = null;
            for (; node < weights.length; node++) {
                if (weights[node] > 0) {
                    Box box = dom.box(node);
                    if (finalReason(node, emitted) != reason || isApart(area, box)) {
                        break;
                    }
                    last = node;
                    area = Boxes.union(area, box);
                }
            }
            omissions.add(Omission.builder(reason, first, last).box(area).build());
        }
        return omissions;
    }

    /** A run ends where the text jumps to another part of the page, so that its box stays meaningful. */
    private static boolean isApart(@Nullable Box area, @Nullable Box next) {
        return area != null && next != null && (next.y() > Boxes.bottom(area) + 40 || Boxes.bottom(next) < area.y());
    }

    private @Nullable Reason finalReason(int node, BitSet emitted) {
        return reasons[node] != null ? reasons[node] : emitted.get(node) ? null : Reason.BOILERPLATE;
    }
}
