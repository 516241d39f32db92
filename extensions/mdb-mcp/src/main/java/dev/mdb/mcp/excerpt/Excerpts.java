package dev.mdb.mcp.excerpt;

import dev.mdb.Document;
import dev.mdb.bundle.NodeTree;
import dev.mdb.mcp.excerpt.Outline.Part;
import dev.mdb.mcp.tool.Param;
import java.util.ArrayList;
import java.util.List;

/** Chooses the part of a page that a call asks for. */
public final class Excerpts {
    public static final Param<String> SECTION = Param.text(
                    "section", "Only this heading or entry from page_outline, or \"Parent > Heading\".")
            .orElse("");
    public static final Param<String> QUERY = Param.text("query", "Only the passages that best match these words.")
            .orElse("");

    private Excerpts() {}

    /** The section or the best passages; the whole page if both are empty. */
    public static Text of(Document page, String section, String query) {
        if ((section.isEmpty() && query.isEmpty()) || hasNoSections(page)) {
            return Text.of(page);
        }
        Outline outline = new Outline(page);
        if (query.isEmpty()) {
            return Text.of(page, outline.blocksOf(section));
        }
        List<String> best = Passages.best(outline, section, query);
        return Text.of(
                page,
                best.isEmpty() ? List.of("> No passage has a word of the query; try others, or page_outline.") : best);
    }

    /** What a fragment leads to; the whole page if it leads nowhere, as in a browser. */
    public static Text at(Place place, Document page, NodeTree nodes) {
        if (hasNoSections(page)) {
            return Text.of(page);
        }
        Outline outline = new Outline(page);
        List<Part> all = outline.sections("").get(0);
        List<Part> found = place.find(all, nodes);
        if (found.isEmpty()) {
            Text whole = Text.of(page);
            return whole.withHead("> The address's fragment names nothing in this scope, so this is the whole page.\n\n"
                    + whole.head());
        }
        if (found.size() == all.size()) {
            return Text.of(page);
        }
        List<String> blocks = new ArrayList<>(outline.blocksOf(List.of(found)));
        blocks.add("> This is the part at the address's fragment. Leave that out for the whole page.");
        return Text.of(page, blocks);
    }

    /** Of a wall or an app, the reason is what the agent needs. */
    private static boolean hasNoSections(Document page) {
        return page.manifest().reason().isPresent() || page.status() >= 400;
    }
}
