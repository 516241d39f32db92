package dev.mdb.examples;

import dev.mdb.Chunk;
import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Mdb;
import dev.mdb.Scope;
import dev.mdb.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.ai.document.Document;
import org.springframework.ai.document.DocumentReader;

/** A Spring AI reader that gives one document for each section of each page. Arguments: {@code URL...} */
public final class SpringAiReader implements DocumentReader {
    private final Mdb mdb;
    private final List<String> urls;
    private final ChunkOptions chunking;

    /** The reader does not close {@code mdb}, which suits a shared bean. */
    public SpringAiReader(Mdb mdb, List<String> urls, ChunkOptions chunking) {
        this.mdb = mdb;
        this.urls = List.copyOf(urls);
        this.chunking = chunking;
    }

    @Override
    public List<Document> get() {
        List<Document> documents = new ArrayList<>();
        for (String url : urls) {
            dev.mdb.Document page = mdb.fetch(url);
            // A wall's text says why there is nothing to read, which does not belong in an index.
            if (page.shape() != Shape.WALL && page.shape() != Shape.APP) {
                for (Chunk chunk : page.chunks(chunking)) {
                    documents.add(new Document(
                            chunk.markdown(),
                            Map.of(
                                    "source",
                                    page.url(),
                                    "title",
                                    page.title(),
                                    "hash",
                                    page.hash(),
                                    "headings",
                                    String.join(" > ", chunk.headingPath()))));
                }
            }
        }
        return documents;
    }

    public static void main(String[] args) {
        try (Mdb mdb = Mdb.builder()
                .compileOptions(CompileOptions.builder().scope(Scope.MAIN).build())
                .build()) {
            for (Document document : new SpringAiReader(
                            mdb,
                            List.of(args),
                            ChunkOptions.builder().maxSize(150).build())
                    .read()) {
                System.out.println(new TreeMap<>(document.getMetadata()) + "\n" + document.getText());
            }
        }
    }
}
