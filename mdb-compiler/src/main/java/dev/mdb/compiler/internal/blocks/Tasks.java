package dev.mdb.compiler.internal.blocks;

import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.visibility.RemainingNodes;
import dev.mdb.tree.ListItem;
import java.util.List;
import java.util.stream.IntStream;

/** Reads which items of one list are tasks, and which of those are done. */
final class Tasks {
    private static final int NODES_TO_CHECKBOX = 8;
    private static final WordSearch TASK_LIST = WordList.TASK_LIST_NAMES.search("(?i)", "");
    private static final WordSearch DONE = WordList.DONE_TASK_NAMES.search("(?i)(?:^|[ _-])(?<!not[_-])", "(?: |$)");
    private static final WordSearch OPEN = WordList.OPEN_TASK_NAMES.search("(?i)(?:^|[ _-])", "(?: |$)");
    private static final List<String> STATE_ATTRIBUTES = WordList.TASK_STATE_ATTRIBUTES.entries();

    private final Dom dom;
    private final RemainingNodes remaining;
    private final int list;
    private final boolean named;
    private final boolean someDoneByName;

    Tasks(Dom dom, RemainingNodes remaining, int list) {
        this.dom = dom;
        this.remaining = remaining;
        this.list = list;
        named = dom.tag(list).isList() && TASK_LIST.isIn(dom.classes(list).source());
        someDoneByName = named
                && IntStream.iterate(list + 1, child -> child < dom.end(list), dom::end)
                        .anyMatch(child -> DONE.isIn(dom.classes(child).source()));
    }

    ListItem.Task stateOf(int item) {
        ListItem.Task byName =
                someDoneByName || dom.has(item, "data-inline-task-id") ? ListItem.Task.OPEN : ListItem.Task.NONE;
        for (int at = item, end = Math.min(dom.end(item), item + NODES_TO_CHECKBOX);
                at < end && (at == item || (!isText(at) && dom.tag(at) != Tag.LI));
                at++) {
            if (dom.tag(at) == Tag.INPUT && dom.inputType(at).equals("checkbox")) {
                // A box that is drawn anew hides the real one, but so does a menu that opens by CSS alone.
                if (!remaining.isDropped(at) || named || dom.has(at, "disabled")) {
                    return dom.has(at, "checked") ? ListItem.Task.DONE : ListItem.Task.OPEN;
                }
            } else if (dom.tag(at) != Tag.TEXT && stated(at) != ListItem.Task.NONE) {
                return stated(at);
            } else if (named && byName != ListItem.Task.DONE) {
                String classes = dom.classes(at).source();
                byName = OPEN.isIn(classes) ? ListItem.Task.OPEN : DONE.isIn(classes) ? ListItem.Task.DONE : byName;
            }
        }
        return byName == ListItem.Task.NONE ? stated(list) : byName;
    }

    private boolean isText(int node) {
        return remaining.hasText(node) && !remaining.isDropped(node);
    }

    private ListItem.Task stated(int node) {
        for (String attribute : STATE_ATTRIBUTES) {
            switch (Texts.lower(dom.attribute(node, attribute))) {
                case "true", "checked", "done" -> {
                    return ListItem.Task.DONE;
                }
                case "false", "unchecked", "todo" -> {
                    return ListItem.Task.OPEN;
                }
                default -> {}
            }
        }
        return ListItem.Task.NONE;
    }
}
