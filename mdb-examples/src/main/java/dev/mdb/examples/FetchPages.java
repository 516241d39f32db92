package dev.mdb.examples;

import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;

/** Loads several pages at once in one browser, and says what each is. Arguments: {@code URL...} */
public final class FetchPages {
    private FetchPages() {}

    public static void main(String[] args) {
        try (Mdb mdb = Mdb.create()) {
            List<CompletableFuture<Document>> pages =
                    Stream.of(args).map(mdb::fetchAsync).toList();
            for (CompletableFuture<Document> future : pages) {
                try {
                    Document page = future.join();
                    System.out.println(page.shape().id() + ": " + page.title());
                    page.manifest().reason().ifPresent(reason -> System.out.println("  " + reason));
                } catch (CompletionException e) {
                    if (!(e.getCause() instanceof MdbException failure)) {
                        throw e;
                    }
                    System.out.println(failure.kind() + ": " + failure.getMessage());
                }
            }
        }
    }
}
