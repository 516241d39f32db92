package dev.mdb.compiler.internal.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Loads the model on first use. This is the compiler's only I/O. */
final class ModelResource {
    static final ContentModel MODEL = load();

    private ModelResource() {}

    private static ContentModel load() {
        try (InputStream in = ModelResource.class.getResourceAsStream("content.model")) {
            if (in == null) {
                throw new IllegalStateException(
                        "content.model is missing from the mdb-compiler jar; keep its resources when you repackage it");
            }
            return ContentModel.fromBytes(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException("content.model cannot be read from the mdb-compiler jar", e);
        }
    }
}
