package dev.mdb.mcp.excerpt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.bundle.NodeTree;
import dev.mdb.mcp.excerpt.Outline.Part;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.Position;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The place in a page that an address's fragment names.
 *
 * @param id an element's id, or an empty string
 * @param words what a text fragment starts with, or an empty string
 * @param context the same with the words that it names before and after
 */
public record Place(String id, String words, String context) {
    private static final String TEXT = ":~:text=";

    /** Returns nothing for an address with no fragment, or with one that chooses the page or means its top. */
    public static Optional<Place> in(String url) {
        int hash = url.indexOf('#');
        String fragment = hash < 0 ? "" : url.substring(hash + 1);
        int text = fragment.indexOf(TEXT);
        String id = text < 0 ? fragment : fragment.substring(0, text);
        id = id.startsWith("/") || id.startsWith("!") || id.equalsIgnoreCase("top") ? "" : decoded(id);
        String words = "";
        String before = "";
        String after = "";
        if (text >= 0) {
            for (String part :
                    fragment.substring(text + TEXT.length()).split("&", -1)[0].split(",", -1)) {
                if (part.endsWith("-")) {
                    before = part.substring(0, part.length() - 1);
                } else if (part.startsWith("-")) {
                    after = part.substring(1);
                } else if (words.isEmpty()) {
                    words = part;
                }
            }
        }
        return id.isEmpty() && words.isEmpty()
                ? Optional.empty()
                : Optional.of(new Place(id, plain(decoded(words)), plain(decoded(before + words + after))));
    }

    /** Returns the section, entry or element that is there, or nothing if the body does not have it. */
    List<Part> find(List<Part> parts, NodeTree nodes) {
        int element = id.isEmpty()
                ? -1
                : IntStream.range(0, nodes.size())
                        .filter(node -> hasId(nodes, node))
                        .findFirst()
                        .orElse(-1);
        int first = element < 0 ? -1 : partAt(parts, element, nodes);
        int quoted = words.isEmpty() ? -1 : partWith(parts, Math.max(0, first));
        first = quoted >= 0 ? quoted : first;
        if (first < 0) {
            return List.of();
        }
        int end = first + Outline.from(parts, first).size();
        int last = Math.max(
                quoted < 0 ? nodes.end(element) - 1 : -1,
                parts.get(first).blocks().get(0).position().descriptionEnd());
        // A class's description holds the entries of its methods.
        while (end < parts.size() && start(parts.get(end)) >= 0 && start(parts.get(end)) <= last) {
            end++;
        }
        return parts.subList(first, end);
    }

    private boolean hasId(NodeTree nodes, int node) {
        return !nodes.isText(node)
                && (nodes.attribute(node, "id").filter(id::equals).isPresent()
                        || (nodes.tag(node).equals("a")
                                && nodes.attribute(node, "name")
                                        .filter(id::equals)
                                        .isPresent()));
    }

    /** The part with the first block in the element or around it; for an empty anchor, with the block after it. */
    private static int partAt(List<Part> parts, int element, NodeTree nodes) {
        int end = nodes.end(element);
        int found = -1;
        int nearest = end == element + 1 ? nodes.size() : end;
        for (int i = 0; i < parts.size(); i++) {
            for (BlockNode block : parts.get(i).blocks()) {
                Position position = block.position();
                // What stands ahead of a member's heading, such as its version, is filed under the member before.
                if (position.anchor().isPresent()
                        && decoded(position.anchor().get())
                                .equals(nodes.attribute(element, "id").orElse(""))) {
                    return i;
                }
                if (position.lastNode() >= element && position.firstNode() < nearest) {
                    nearest = position.firstNode();
                    found = i;
                }
            }
        }
        return found;
    }

    private int partWith(List<Part> parts, int from) {
        List<String> texts = new ArrayList<>();
        parts.forEach(part -> texts.add(plain(
                String.join("", part.blocks().stream().map(BlockNode::text).toList()))));
        return IntStream.concat(
                        IntStream.range(from, parts.size())
                                .filter(i -> texts.get(i).contains(context)),
                        IntStream.range(from, parts.size())
                                .filter(i -> texts.get(i).contains(words)))
                .findFirst()
                .orElse(-1);
    }

    private static int start(Part part) {
        return part.blocks().get(0).position().firstNode();
    }

    private static String plain(String text) {
        return text.replaceAll("[\\s\\h]+", "").toLowerCase(Locale.ROOT);
    }

    private static String decoded(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException strayPercentSign) {
            return text;
        }
    }
}
