package dev.mdb.benchmarks.store;

import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A temporary folder for stores, and what the benchmarks need to fill one. */
final class Scratch implements AutoCloseable {
    final Path folder;

    Scratch() throws IOException {
        folder = Files.createTempDirectory("mdb-store-benchmark-");
    }

    /** Returns an engine whose home and data are in this folder, and which knows the user's browser and nothing else. */
    static Engine engine(Path folder) {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.keySet().removeIf(name -> name.startsWith("MDBROWSE_") && !name.equals("MDBROWSE_CHROME"));
        variables.put("HOME", folder.toString());
        variables.put("MDBROWSE_HOME", folder.toString());
        return Engine.builder(Environment.of(variables, folder)).build();
    }

    static Bundle page(String url, String title, String text) {
        NodeTree tree =
                NodeTree.builder().element("h1", title).element("p", text).build();
        return Bundle.builder(url).status(200).title(title).tree(tree).build();
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
