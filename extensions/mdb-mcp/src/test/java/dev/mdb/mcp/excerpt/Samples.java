package dev.mdb.mcp.excerpt;

import dev.mdb.Document;
import dev.mdb.Manifest;
import dev.mdb.Shape;
import dev.mdb.markdown.MarkdownParser;

/** Documents made of given blocks. */
public final class Samples {
    private Samples() {}

    public static Document page(String... blocks) {
        return retrieved("noon", blocks);
    }

    public static Document retrieved(String time, String... texts) {
        String body = String.join("\n\n", texts);
        return Document.builder(Manifest.builder(Shape.ARTICLE, 1).build(), body)
                .frontMatter("---\nretrieved: \"" + time + "\"\n---\n")
                .hash(Integer.toHexString(body.hashCode()))
                .tree(MarkdownParser.parse(body))
                .build();
    }
}
