package dev.mdb.spi;

import dev.mdb.Chunk;
import dev.mdb.ChunkOptions;
import java.util.List;

/**
 * The other forms of one document, which a {@link PageCompiler} makes on demand from its own typed blocks, so that
 * nothing has to parse the markdown. Thread-safe and pure.
 */
public interface Renditions {
    /** Implements {@link dev.mdb.Document#text()}. */
    String text();

    /** Implements {@link dev.mdb.Document#chunks}. */
    List<Chunk> chunks(ChunkOptions options);
}
