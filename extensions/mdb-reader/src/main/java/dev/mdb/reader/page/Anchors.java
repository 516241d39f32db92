package dev.mdb.reader.page;

import dev.mdb.Block;
import dev.mdb.Document;
import dev.mdb.bundle.NodeTree;
import dev.mdb.reader.text.Prose;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Finds where in a page's prose each of its element ids leads, so that a link's fragment can be followed. */
final class Anchors {
    private static final int LOOK_AHEAD = 40;

    private Anchors() {}

    static Map<String, Integer> of(NodeTree tree, Document document, Prose prose) {
        NavigableMap<Integer, Block> blocks = new TreeMap<>();
        document.blocks().stream()
                .filter(block -> block.firstNode() >= 0)
                .forEach(block -> blocks.putIfAbsent(block.firstNode(), block));
        Map<String, Integer> anchors = new HashMap<>(prose.footnotes());
        // Ids come in the order of the page, so within a block each search goes on from the last find.
        int found = 0;
        for (int node = 1; node < tree.size(); node++) {
            String id = idOf(tree, node);
            if (id.isEmpty() || anchors.containsKey(id)) {
                continue;
            }
            Map.Entry<Integer, Block> around = blocks.floorEntry(node);
            Map.Entry<Integer, Block> after = blocks.ceilingEntry(node);
            if (around != null && around.getValue().lastNode() >= node) {
                int start = prose.offsetOfSource(around.getValue().start());
                int end = prose.offsetOfSource(around.getValue().end());
                found = find(prose.text(), firstWords(tree, node), found > start && found < end ? found : start, end);
                anchors.put(id, found);
            } else if (after != null) {
                anchors.put(id, prose.offsetOfSource(after.getValue().start()));
            }
        }
        return Map.copyOf(anchors);
    }

    private static String idOf(NodeTree tree, int node) {
        return tree.attribute(node, "id")
                .or(() -> tree.tag(node).equals("a") ? tree.attribute(node, "name") : Optional.empty())
                .orElse("");
    }

    private static int find(String text, String words, int from, int end) {
        for (int at = from; at < end; at++) {
            if (text.startsWith(words, at)) {
                return at;
            }
        }
        return from;
    }

    private static String firstWords(NodeTree tree, int from) {
        for (int node = from; node < Math.min(tree.size(), from + LOOK_AHEAD); node++) {
            if (!tree.text(node).isBlank() && !tree.tag(tree.parent(node)).startsWith("::")) {
                return tree.text(node).strip().lines().findFirst().orElse("").strip();
            }
        }
        return "";
    }
}
