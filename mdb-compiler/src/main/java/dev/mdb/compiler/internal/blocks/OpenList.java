package dev.mdb.compiler.internal.blocks;

import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Ledger;
import dev.mdb.compiler.internal.dom.Tag;
import org.jspecify.annotations.Nullable;

/** A list that is being read: it numbers its items and makes their nests. */
final class OpenList {
    // The most that a markdown list marker can hold.
    private static final int LARGEST_NUMBER = 999_999_999;

    private final Dom dom;
    private final Ledger ledger;
    private final int node;
    private final @Nullable Nest outer;
    private final boolean layout;
    private final int step;
    private long next;
    private @Nullable Nest lastItem;

    OpenList(Dom dom, Ledger ledger, int node, @Nullable Nest outer, boolean layout) {
        this.dom = dom;
        this.ledger = ledger;
        this.node = node;
        this.outer = outer;
        this.layout = layout;
        step = dom.tag(node) == Tag.OL && dom.has(node, "reversed") ? -1 : 1;
        next = dom.number(node, "start", step > 0 ? 1 : countItems());
    }

    private int countItems() {
        int items = 0;
        for (int child = node + 1; child < dom.end(node); child = dom.end(child)) {
            items += dom.tag(child) == Tag.LI && !ledger.isDropped(child) ? 1 : 0;
        }
        return items;
    }

    /** Browsers show a list that stands directly in another as part of the item before it. */
    @Nullable
    Nest nestForSublist() {
        return lastItem != null ? lastItem : outer;
    }

    @Nullable
    Nest item(int item) {
        if (layout) {
            return outer;
        }
        int number = (int)
                Math.max(0, Math.min(LARGEST_NUMBER, dom.has(item, "value") ? dom.number(item, "value", 0) : next));
        next = (long) number + step;
        lastItem = new Nest(
                dom.tag(node) == Tag.OL ? Nest.Kind.NUMBERED : Nest.Kind.BULLET, outer, node, number, task(item));
        return lastItem;
    }

    private Nest.Task task(int item) {
        for (int at = item + 1, end = Math.min(dom.end(item), item + 8);
                at < end && !ledger.hasText(at) && dom.tag(at) != Tag.LI;
                at++) {
            if (dom.tag(at) == Tag.INPUT && dom.inputType(at).equals("checkbox") && !ledger.isDropped(at)) {
                return dom.has(at, "checked") ? Nest.Task.DONE : Nest.Task.OPEN;
            }
        }
        return Nest.Task.NONE;
    }
}
