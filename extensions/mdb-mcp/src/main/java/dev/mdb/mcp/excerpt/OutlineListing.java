package dev.mdb.mcp.excerpt;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mdb.Document;
import dev.mdb.mcp.excerpt.Outline.Part;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Schema;
import java.util.ArrayList;
import java.util.List;

/** The answer of {@code page_outline}. */
public final class OutlineListing {
    public static final Schema ROW = Schema.OBJECT
            .with("level", Schema.INTEGER)
            .with("heading", Schema.TEXT)
            .with("tokens", Schema.INTEGER)
            .withOptional("entries", Schema.listOf(Schema.TEXT));

    /** A heading, with the size of all that is under it. Entries before the first heading have a row of level 0. */
    private record Row(int level, String heading, int tokens, List<String> entries) {}

    private OutlineListing() {}

    public static Answer of(Document page, String section, int maxItems) {
        Outline outline = new Outline(page);
        List<Row> all = new ArrayList<>();
        outline.sections(section).forEach(parts -> all.addAll(rows(outline, parts)));
        List<Row> shown = shortened(all, maxItems);
        StringBuilder text = new StringBuilder(
                all.isEmpty()
                        ? "The page has no headings, and about " + Tokens.count(page.markdown()) + " tokens."
                        : "About " + Tokens.count(page.markdown())
                                + " tokens in all. Headings (with their tokens), and the entries under them:");
        List<ObjectNode> json = new ArrayList<>();
        for (Row row : shown) {
            ObjectNode item = Json.object()
                    .put("level", row.level())
                    .put("heading", row.heading())
                    .put("tokens", row.tokens());
            json.add(item);
            if (row.level() > 0) {
                text.append("\n" + "#".repeat(row.level()) + " " + row.heading() + " (" + row.tokens() + ")");
            }
            if (!row.entries().isEmpty()) {
                row.entries().forEach(item.putArray("entries")::add);
                text.append("\n  ").append(String.join(" | ", row.entries()));
            }
        }
        Answer answer = Answer.list(json).worded(text.toString());
        return items(shown) == items(all)
                ? answer
                : answer.remarking("These are " + items(shown) + " of " + items(all)
                        + " headings and entries; give a section, or raise max_items.");
    }

    private static List<Row> rows(Outline outline, List<Part> parts) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (part.isEntry()) {
                if (rows.isEmpty()) {
                    rows.add(new Row(0, "", 0, new ArrayList<>()));
                }
                List<String> entries = rows.get(rows.size() - 1).entries();
                part.names().stream().map(Outline::shortName).forEach(entries::add);
            } else if (part.level() > 0) {
                int tokens = Outline.from(parts, i).stream()
                        .flatMap(under -> under.blocks().stream())
                        .mapToInt(block -> Tokens.count(outline.piece(block).markdown()))
                        .sum();
                rows.add(new Row(part.level(), part.names().get(0), tokens, new ArrayList<>()));
            }
        }
        return rows.stream()
                .map(row -> withEntries(row, row.entries().stream().distinct().toList()))
                .toList();
    }

    /** Leaves out the entries, then the deepest headings, and only then the end of the page. */
    private static List<Row> shortened(List<Row> all, int maxItems) {
        if (items(all) <= maxItems) {
            return all;
        }
        if (all.size() == 1) {
            return List.of(withEntries(all.get(0), all.get(0).entries().subList(0, maxItems - 1)));
        }
        List<Row> rows = all.stream().map(row -> withEntries(row, List.of())).toList();
        for (int level = 6; level > 2 && rows.size() > maxItems; level--) {
            int deepest = level;
            List<Row> higher =
                    rows.stream().filter(row -> row.level() < deepest).toList();
            rows = higher.size() > 1 ? higher : rows;
        }
        return rows.subList(0, Math.min(rows.size(), maxItems));
    }

    private static Row withEntries(Row row, List<String> entries) {
        return new Row(row.level(), row.heading(), row.tokens(), entries);
    }

    private static int items(List<Row> rows) {
        return rows.stream().mapToInt(row -> 1 + row.entries().size()).sum();
    }
}
