package dev.mdb.mcp.excerpt;

import dev.mdb.tree.InlineImage;
import dev.mdb.tree.Node;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some of a page, as it is given to an agent.
 *
 * @param nodes what the markdown shows of the page's tree
 */
record Piece(String markdown, List<? extends Node> nodes) {
    <T extends Node> Stream<T> all(Class<T> kind) {
        return nodes.stream().flatMap(node -> node.findAll(kind).stream());
    }

    /** Its words and the descriptions of its images, with no addresses. */
    String text() {
        return Stream.concat(
                        nodes.stream().map(Node::text), all(InlineImage.class).map(InlineImage::alt))
                .collect(Collectors.joining("\n"));
    }
}
