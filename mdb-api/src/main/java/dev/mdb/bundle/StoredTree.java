package dev.mdb.bundle;

import dev.mdb.MdbException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A tree's arrays as a file gave them, and the checks that let every later reader trust them. */
final class StoredTree {
    String[] strings = {};
    String[] styleProperties = {};
    final List<String[]> styleRows = new ArrayList<>();
    int[] parent = {};
    int[] value = {};
    int[] flags = {};
    int[] style = {};
    int[] attributeCount = {};
    int[] attributes = {};
    int[] boxes = {};
    int[] paint = {};

    NodeTree check() {
        int size = parent.length;
        if (size > NodeTree.MAX_NODES) {
            throw NodeTree.tooLarge(NodeTree.MAX_NODES + " nodes");
        }
        if (size == 0) {
            throw BundleReader.broken("has no nodes", null);
        }
        checkRange("value", perNode("value", value), 0, strings.length);
        checkRange("attributes", attributes, 0, strings.length);
        perNode("flags", flags);
        int[] styleIndex = optional("style", style, -1);
        checkRange("style", styleIndex, -1, styleRows.size());
        checkPreOrder();
        return new NodeTree(new NodeColumns(
                strings,
                styles(),
                parent,
                value,
                flags,
                styleIndex,
                attributeStarts(optional("attribute_count", attributeCount, 0)),
                attributes,
                boxForEveryNode(),
                optional("paint", paint, 0)));
    }

    /** In pre-order, each node's parent is an element on the path from the root to the node before it. */
    private void checkPreOrder() {
        if (parent[0] != -1 || (flags[0] & NodeColumns.TEXT) != 0) {
            throw bad("parent", "does not start with a root element");
        }
        int[] path = new int[NodeTree.MAX_DEPTH + 1];
        int depth = 0;
        for (int node = 1; node < parent.length; node++) {
            while (depth >= 0 && path[depth] != parent[node]) {
                depth--;
            }
            if (depth < 0) {
                throw bad("parent", "is not a tree in pre-order at node " + node);
            }
            if ((flags[node] & NodeColumns.TEXT) == 0) {
                if (depth == NodeTree.MAX_DEPTH) {
                    throw NodeTree.tooLarge(NodeTree.MAX_DEPTH + " levels of nesting");
                }
                path[++depth] = node;
            }
        }
    }

    private int[] attributeStarts(int[] counts) {
        checkRange("attribute_count", counts, 0, attributes.length / 2 + 1);
        int[] starts = new int[counts.length + 1];
        for (int node = 0; node < counts.length; node++) {
            starts[node + 1] = Math.min(starts[node] + 2 * counts[node], attributes.length + 1);
        }
        if (starts[counts.length] != attributes.length) {
            throw bad("attributes", "does not match attribute_count");
        }
        return starts;
    }

    private int[] boxForEveryNode() {
        int[] all = new int[parent.length * 4];
        int used = 0;
        for (int node = 0; node < parent.length; node++) {
            if ((flags[node] & NodeColumns.HAS_BOX) != 0) {
                if (used + 4 > boxes.length) {
                    throw bad("boxes", "is too short");
                }
                System.arraycopy(boxes, used, all, node * 4, 4);
                used += 4;
            }
        }
        if (used != boxes.length) {
            throw bad("boxes", "is too long");
        }
        return all;
    }

    private List<Style> styles() {
        List<String> names = Arrays.asList(styleProperties);
        StyleProperty[] known = StyleProperty.values();
        int[] column =
                Arrays.stream(known).mapToInt(p -> names.indexOf(p.cssName())).toArray();
        List<Style> styles = new ArrayList<>();
        for (String[] row : styleRows) {
            if (row.length != names.size()) {
                throw BundleReader.broken("has a style that does not match style_properties", null);
            }
            Style.Builder builder = Style.builder();
            for (int i = 0; i < known.length; i++) {
                if (column[i] >= 0) {
                    builder.set(known[i], row[column[i]]);
                }
            }
            styles.add(builder.build());
        }
        return List.copyOf(styles);
    }

    private int[] optional(String name, int[] column, int absent) {
        if (column.length > 0) {
            return perNode(name, column);
        }
        int[] filled = new int[parent.length];
        Arrays.fill(filled, absent);
        return filled;
    }

    private int[] perNode(String name, int[] column) {
        if (column.length != parent.length) {
            throw bad(name, "has " + column.length + " entries for " + parent.length + " nodes");
        }
        return column;
    }

    private static void checkRange(String name, int[] column, int min, int limit) {
        for (int entry : column) {
            if (entry < min || entry >= limit) {
                throw bad(name, "holds " + entry + ", which is out of range");
            }
        }
    }

    private static MdbException bad(String column, String problem) {
        return BundleReader.broken("is broken: nodes." + column + " " + problem, null);
    }
}
