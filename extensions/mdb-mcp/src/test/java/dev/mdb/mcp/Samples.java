package dev.mdb.mcp;

import dev.mdb.Block;
import dev.mdb.Document;
import dev.mdb.Heading;
import dev.mdb.Manifest;
import dev.mdb.Shape;
import java.util.ArrayList;
import java.util.List;

/** Documents made of given blocks, whose first characters say what kind they are. */
final class Samples {
    private Samples() {}

    static Document page(String... blocks) {
        return retrieved("noon", blocks);
    }

    static Document retrieved(String time, String... texts) {
        List<Block> blocks = new ArrayList<>();
        List<Heading> headings = new ArrayList<>();
        String body = String.join("\n\n", texts);
        int at = 0;
        for (String text : texts) {
            Block.Kind kind = switch (text.charAt(0)) {
                case '#' -> Block.Kind.HEADING;
                case '|' -> Block.Kind.TABLE;
                case '-' -> Block.Kind.LIST;
                case '[' -> Block.Kind.FOOTNOTE;
                default -> Block.Kind.PARAGRAPH;
            };
            blocks.add(Block.builder(kind, at, at + text.length()).build());
            if (kind == Block.Kind.HEADING) {
                int level = text.indexOf(' ');
                headings.add(Heading.of(level, text.substring(level + 1), at, body.length()));
            }
            at += text.length() + 2;
        }
        return Document.builder(Manifest.builder(Shape.ARTICLE, 1).build(), body)
                .frontMatter("---\nretrieved: \"" + time + "\"\n---\n")
                .hash(Integer.toHexString(body.hashCode()))
                .blocks(blocks)
                .outline(headings)
                .build();
    }
}
