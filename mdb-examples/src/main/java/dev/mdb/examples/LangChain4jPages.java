package dev.mdb.examples;

import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.segment.TextSegment;
import dev.mdb.Chunk;
import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Loads a page as a LangChain4j document, or as segments that follow its headings. Argument: {@code URL} */
public final class LangChain4jPages {
    private LangChain4jPages() {}

    public static dev.langchain4j.data.document.Document document(Document page) {
        return dev.langchain4j.data.document.Document.from(page.body(), provenance(page));
    }

    /** To size segments in tokens, give the options a {@code TokenCountEstimator}'s method as their counter. */
    public static List<TextSegment> segments(Document page, ChunkOptions options) {
        List<TextSegment> segments = new ArrayList<>();
        for (Chunk chunk : page.chunks(options)) {
            Metadata metadata = provenance(page)
                    .put("index", segments.size())
                    .put("headings", String.join(" > ", chunk.headingPath()));
            chunk.boxes().stream().findFirst().ifPresent(box -> metadata.put("page_y", box.y()));
            segments.add(TextSegment.from(chunk.markdown(), metadata));
        }
        return segments;
    }

    private static Metadata provenance(Document page) {
        return new Metadata().put("url", page.url()).put("title", page.title()).put("hash", page.hash());
    }

    public static void main(String[] args) {
        try (Mdb mdb = Mdb.builder()
                .compileOptions(CompileOptions.builder().scope(Scope.MAIN).build())
                .build()) {
            Document page = mdb.fetch(args[0]);
            System.out.println(new TreeMap<>(document(page).metadata().toMap()));
            for (TextSegment segment :
                    segments(page, ChunkOptions.builder().maxSize(150).build())) {
                System.out.println(new TreeMap<>(segment.metadata().toMap()) + "\n" + segment.text());
            }
        }
    }
}
