package dev.mdb.examples;

import dev.mdb.Chunk;
import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.LinkStyle;
import dev.mdb.Mdb;
import dev.mdb.Scope;

/** Cuts a page's main content into pieces for a search index, each under its headings. Argument: {@code URL} */
public final class ChunkForRetrieval {
    private ChunkForRetrieval() {}

    public static void main(String[] args) {
        CompileOptions prose =
                CompileOptions.builder().scope(Scope.MAIN).links(LinkStyle.NONE).build();
        ChunkOptions small = ChunkOptions.builder().maxSize(150).build();
        try (Mdb mdb = Mdb.builder().compileOptions(prose).build()) {
            for (Chunk chunk : mdb.fetch(args[0]).chunks(small)) {
                System.out.println("=== " + String.join(" > ", chunk.headingPath()));
                System.out.println(chunk.markdown());
            }
        }
    }
}
