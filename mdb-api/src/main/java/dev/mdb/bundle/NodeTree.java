package dev.mdb.bundle;

import dev.mdb.MdbException;
import dev.mdb.internal.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The elements and text of a page in the order they are shown, with shadow roots, slots and frames resolved.
 * Immutable.
 *
 * <p>A node is an index in pre-order, so the subtree of {@code n} is the range from {@code n} to {@link #end
 * end(n)}, and nothing needs recursion:
 *
 * <pre>{@code
 * for (int child = n + 1; child < tree.end(n); child = tree.end(child)) { ... }
 * }</pre>
 *
 * <p>Node 0 is the root, with the tag {@link #DOCUMENT}. The content of a frame is another such element inside the
 * frame's own, with its base address in the attribute {@code href}. Generated text is inside elements named
 * {@code ::before}, {@code ::after} and {@code ::marker}.
 */
public final class NodeTree {
    /** The tag of the root, and of a frame's content. */
    public static final String DOCUMENT = "#document";

    /** The most nodes that a tree may have. */
    public static final int MAX_NODES = 2_000_000;

    /** The deepest that elements may nest. */
    public static final int MAX_DEPTH = 4_096;

    private final NodeColumns columns;
    private final int[] end;

    NodeTree(NodeColumns columns) {
        this.columns = columns;
        int[] parent = columns.parent();
        end = new int[parent.length];
        for (int node = parent.length - 1; node >= 0; node--) {
            end[node] = Math.max(end[node], node + 1);
            if (node > 0) {
                end[parent[node]] = Math.max(end[parent[node]], end[node]);
            }
        }
    }

    /** Starts a tree, with its root open. */
    public static Builder builder() {
        return new Builder();
    }

    /** The number of nodes, at least 1. */
    public int size() {
        return end.length;
    }

    /** The node's parent, or -1 for the root. */
    public int parent(int node) {
        return columns.parent()[node];
    }

    /** The first node after this one's subtree. */
    public int end(int node) {
        return end[node];
    }

    /** Whether the node is text rather than an element. */
    public boolean isText(int node) {
        return has(node, NodeColumns.TEXT);
    }

    /** An element's tag in lower case, or an empty string for text. */
    public String tag(int node) {
        return isText(node) ? "" : columns.strings()[columns.value()[node]];
    }

    /** A text node's text with its white space as in the source, or an empty string for an element. */
    public String text(int node) {
        return isText(node) ? columns.strings()[columns.value()[node]] : "";
    }

    /** The value of the attribute with this lower-case name. Addresses are as the page wrote them. */
    public Optional<String> attribute(int node, String name) {
        for (int i = 0, count = attributeCount(node); i < count; i++) {
            if (attributeName(node, i).equals(name)) {
                return Optional.of(attributeValue(node, i));
            }
        }
        return Optional.empty();
    }

    /** How many attributes the node has. */
    public int attributeCount(int node) {
        return (columns.attributeStart()[node + 1] - columns.attributeStart()[node]) / 2;
    }

    /** The name of the node's attribute at this index. */
    public String attributeName(int node, int index) {
        return attributePart(node, index, 0);
    }

    /** The value of the node's attribute at this index. */
    public String attributeValue(int node, int index) {
        return attributePart(node, index, 1);
    }

    /**
     * Whether the engine laid out the node or anything in it. A rendered node may still be invisible; its style and
     * box tell.
     */
    public boolean isRendered(int node) {
        return !has(node, NodeColumns.NOT_RENDERED);
    }

    /** The area that the node covers. Empty if it was not laid out, or the source has no geometry. */
    public Optional<Box> box(int node) {
        int[] boxes = columns.boxes();
        int at = node * 4;
        return has(node, NodeColumns.HAS_BOX)
                ? Optional.of(Box.of(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]))
                : Optional.empty();
    }

    /** The node's place in the stacking order: higher is painted later. 0 if it is not known. */
    public int paintOrder(int node) {
        return columns.paint()[node];
    }

    /** The distinct styles of the tree, so that a reader can interpret each once. */
    public List<Style> styles() {
        return columns.styles();
    }

    /** The node's index in {@link #styles()}, or -1 if it has no style. Text without one has its parent's. */
    public int styleIndex(int node) {
        return columns.style()[node];
    }

    /** Whether this very node has the mark. */
    public boolean hasMark(int node, Mark mark) {
        return has(node, NodeColumns.bit(mark));
    }

    NodeColumns columns() {
        return columns;
    }

    private boolean has(int node, int bit) {
        return (columns.flags()[node] & bit) != 0;
    }

    private String attributePart(int node, int index, int part) {
        int at = columns.attributeStart()[node] + 2 * Objects.checkIndex(index, attributeCount(node));
        return columns.strings()[columns.attributes()[at + part]];
    }

    static MdbException tooLarge(String what) {
        return new MdbException(
                MdbException.Kind.TOO_LARGE, null, "the page has more than " + what, "capture a smaller page");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NodeTree that && columns.equals(that.columns);
    }

    @Override
    public int hashCode() {
        return columns.hashCode();
    }

    @Override
    public String toString() {
        return "NodeTree[size=" + size() + "]";
    }

    /**
     * Builds a tree in reading order. {@link #attribute}, {@link #box} and the like describe the node that was last
     * added by {@link #open} or {@link #text}, and are all optional: an element with no style looks as it would in a
     * browser with no style sheet. Not thread-safe.
     *
     * <p>Adding a node past {@link #MAX_NODES} or {@link #MAX_DEPTH} throws an {@link MdbException} of kind
     * {@code TOO_LARGE}.
     */
    public static final class Builder {
        private final Map<String, Integer> stringIds = new HashMap<>();
        private final List<String> strings = new ArrayList<>();
        private final Map<Style, Integer> styleIds = new HashMap<>();
        private final List<Style> styles = new ArrayList<>();
        private final IntList parent = new IntList();
        private final IntList value = new IntList();
        private final IntList flags = new IntList();
        private final IntList style = new IntList();
        private final IntList attributeStart = new IntList();
        private final IntList attributes = new IntList();
        private final IntList boxes = new IntList();
        private final IntList paint = new IntList();
        private int open = -1;
        private int depth = -1;
        private int last = -1;

        private Builder() {
            open(DOCUMENT);
        }

        /** Starts an element. What follows is inside it, until {@link #close}. */
        public Builder open(String tag) {
            if (depth == MAX_DEPTH) {
                throw tooLarge(MAX_DEPTH + " levels of nesting");
            }
            add(tag.toLowerCase(Locale.ROOT), 0);
            open = last;
            depth++;
            return this;
        }

        /**
         * Ends the innermost open element.
         *
         * @throws IllegalStateException if none is open
         */
        public Builder close() {
            if (open == 0) {
                throw new IllegalStateException("close() has no matching open()");
            }
            open = parent.get(open);
            depth--;
            return this;
        }

        /** Adds text. It is never read as markup. */
        public Builder text(String text) {
            add(Objects.requireNonNull(text, "text"), NodeColumns.TEXT);
            return this;
        }

        /** Adds an element that holds only this text. */
        public Builder element(String tag, String text) {
            return open(tag).text(text).close();
        }

        /**
         * Gives the element an attribute. A user name and password at the start of an address are removed.
         *
         * @throws IllegalStateException if the last node is text
         */
        public Builder attribute(String name, String value) {
            if ((flags.get(last) & NodeColumns.TEXT) != 0) {
                throw new IllegalStateException("text has no attributes: call attribute() straight after open()");
            }
            attributes.add(intern(name.toLowerCase(Locale.ROOT)));
            attributes.add(intern(Checks.withoutCredentials(value)));
            return this;
        }

        /** Gives the node its area, in the coordinates of the top page. */
        public Builder box(int x, int y, int width, int height) {
            boxes.set(last * 4, x);
            boxes.set(last * 4 + 1, y);
            boxes.set(last * 4 + 2, width);
            boxes.set(last * 4 + 3, height);
            return flag(NodeColumns.HAS_BOX);
        }

        /** Gives the node its place in the stacking order. */
        public Builder paintOrder(int order) {
            paint.set(last, order);
            return this;
        }

        /** Gives the node its computed style. */
        public Builder style(Style computed) {
            style.set(last, idIn(styles, styleIds, Objects.requireNonNull(computed, "computed")));
            return this;
        }

        /** Says that the engine laid out neither the node nor anything in it. Nodes added inside it inherit this. */
        public Builder notRendered() {
            return flag(NodeColumns.NOT_RENDERED);
        }

        /** Marks the node. */
        public Builder mark(Mark mark) {
            return flag(NodeColumns.bit(mark));
        }

        /** Returns the tree so far. Elements that are still open end here. */
        public NodeTree build() {
            int[] starts = Arrays.copyOf(attributeStart.toArray(), parent.size() + 1);
            starts[parent.size()] = attributes.size();
            return new NodeTree(new NodeColumns(
                    strings.toArray(String[]::new),
                    List.copyOf(styles),
                    parent.toArray(),
                    value.toArray(),
                    flags.toArray(),
                    style.toArray(),
                    starts,
                    attributes.toArray(),
                    boxes.toArray(),
                    paint.toArray()));
        }

        private void add(String content, int kind) {
            if (parent.size() == MAX_NODES) {
                throw tooLarge(MAX_NODES + " nodes");
            }
            last = parent.size();
            parent.add(open);
            value.add(intern(content));
            flags.add(open < 0 ? kind : kind | (flags.get(open) & NodeColumns.NOT_RENDERED));
            style.add(-1);
            attributeStart.add(attributes.size());
            paint.add(0);
            for (int i = 0; i < 4; i++) {
                boxes.add(0);
            }
        }

        private Builder flag(int bit) {
            flags.set(last, flags.get(last) | bit);
            return this;
        }

        private int intern(String string) {
            return idIn(strings, stringIds, string);
        }

        private static <T> int idIn(List<T> table, Map<T, Integer> ids, T entry) {
            Integer known = ids.putIfAbsent(entry, table.size());
            if (known != null) {
                return known;
            }
            table.add(entry);
            return table.size() - 1;
        }
    }
}
