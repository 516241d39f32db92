package dev.mdb.compiler;

import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Manifest;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.internal.Compilation;
import dev.mdb.compiler.internal.model.ContentModel;
import dev.mdb.spi.PageCompiler;

/**
 * Compiles bundles to markdown, with no browser. It is pure and thread-safe: a bundle and its options give the same
 * bytes on every machine, at any time.
 *
 * <pre>{@code
 * Document page = new MarkdownCompiler().compile(Bundle.read(Path.of("page.json")));
 * }</pre>
 */
public final class MarkdownCompiler implements PageCompiler {
    /** Creates the compiler. It has no state, so one serves a whole program. */
    public MarkdownCompiler() {}

    @Override
    public Manifest classify(Bundle bundle) {
        return new Compilation(bundle, ContentModel.packed()).manifest();
    }

    @Override
    public Document compile(Bundle bundle, CompileOptions options) {
        return new Compilation(bundle, ContentModel.packed()).document(options);
    }

    @Override
    public int priority() {
        return 0;
    }
}
