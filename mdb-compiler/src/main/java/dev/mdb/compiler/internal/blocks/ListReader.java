package dev.mdb.compiler.internal.blocks;

import dev.mdb.compiler.internal.content.Container;
import dev.mdb.compiler.internal.data.Clues;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.visibility.RemainingNodes;
import dev.mdb.tree.ListItem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A list that is being read: it numbers its items and makes their containers. */
final class ListReader {
    private static final Pattern LEVEL_CLASS = WordList.LIST_LEVEL_PREFIXES.pattern("(?:^| )", "(\\d)(?: |$)");
    private static final Clues LEVEL_CLUES = WordList.LIST_LEVEL_PREFIXES.clues();
    private static final int LONGEST_SIGNED_LIST = 100;

    /**
     * An item that starts.
     *
     * @param label what to write before its text, or an empty string
     */
    record Item(@Nullable Container container, String label) {}

    private final Dom dom;
    private final RemainingNodes.Draft remaining;
    private final Icons icons;
    private final int node;
    private final ListLevels levels;
    private final boolean layout;
    private final int step;
    private final int level;
    private final Tasks tasks;
    private final boolean signed;
    private boolean started;

    /**
     * Starts a list.
     *
     * @param levels those of the list just before it, if it may be indented under that; else new ones
     */
    ListReader(Dom dom, RemainingNodes.Draft remaining, Icons icons, int node, ListLevels levels, boolean layout) {
        this.dom = dom;
        this.remaining = remaining;
        this.icons = icons;
        this.node = node;
        this.levels = levels;
        this.layout = layout;
        step = dom.tag(node) == Tag.OL && dom.has(node, "reversed") ? -1 : 1;
        level = statedLevel(node, 0);
        tasks = new Tasks(dom, remaining, node);
        signed = dom.tag(node).isList() && !remaining.isMostlyLinks(node) && hasTicksAndCrosses();
    }

    private IntStream items() {
        return IntStream.iterate(node + 1, child -> child < dom.end(node), dom::end)
                .filter(this::isItem);
    }

    private boolean isItem(int child) {
        return dom.tag(child) == Tag.LI && !remaining.isDropped(child);
    }

    /** Ticks alone are only bullets. */
    private boolean hasTicksAndCrosses() {
        boolean ticks = false;
        boolean crosses = false;
        for (int child = node + 1, left = LONGEST_SIGNED_LIST;
                child < dom.end(node) && left > 0;
                child = dom.end(child)) {
            if (isItem(child)) {
                left--;
                String sign = icons.signBefore(child);
                ticks |= sign.equals(Icons.TICK);
                crosses |= sign.equals(Icons.CROSS);
            }
        }
        return ticks && crosses;
    }

    int node() {
        return node;
    }

    ListLevels levels() {
        return levels;
    }

    Item item(int item) {
        if (layout) {
            return new Item(levels.outer(), "");
        }
        ListLevels.Indent indent = new ListLevels.Indent(statedLevel(item, level), dom.box(item));
        ListLevels.Slot slot = levels.slotFor(indent);
        ListLevels.Item before = slot.before();
        boolean ordered = ListMarker.isOrdered(dom, node, item);
        long next = before != null && before.list() == node && before.ordered() == ordered
                ? (long) before.place() + step
                : started ? 1 : dom.number(node, "start", step > 0 ? 1 : (int) items().count());
        int place = (int) Math.max(
                0, Math.min(Container.LARGEST_NUMBER, dom.has(item, "value") ? dom.number(item, "value", 0) : next));
        int group = before != null && (before.list() == node || slot.resumed())
                ? before.container().group()
                : started ? item : node;
        ListMarker marker = ListMarker.of(dom, remaining, node, item, place);
        Container container =
                new Container(marker.kind(), slot.parent(), group, Math.max(0, marker.number()), tasks.stateOf(item));
        levels.add(new ListLevels.Item(indent, node, ordered, place, container));
        started = true;
        return new Item(
                container,
                signed && container.task() == ListItem.Task.NONE
                        ? (marker.label() + " " + icons.signBefore(item)).strip()
                        : marker.label());
    }

    private int statedLevel(int element, int absent) {
        int stated = dom.number(element, "aria-level", dom.number(element, "data-aria-level", 0));
        if (stated > 0) {
            return stated - 1;
        }
        String classes = dom.classes(element).source();
        if (!LEVEL_CLUES.areIn(classes)) {
            return absent;
        }
        Matcher named = LEVEL_CLASS.matcher(classes);
        return named.find() ? Integer.parseInt(named.group(1)) : absent;
    }
}
