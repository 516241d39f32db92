package dev.mdb.cli.batch;

import dev.mdb.cli.files.OutputFolder;
import dev.mdb.cli.files.OutputNames;
import dev.mdb.cli.flags.Output;
import dev.mdb.cli.load.Source;
import dev.mdb.engine.Engine;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A batch's result as a file for each page. */
final class PageFiles implements BatchResults {
    private final OutputFolder folder;
    private final Output output;
    private final Engine engine;
    private final Map<Source, String> names = new HashMap<>();
    private final OutputNames archived;

    PageFiles(OutputFolder folder, Output output, Engine engine, List<Source> sources, Path workingFolder) {
        this.folder = folder;
        this.output = output;
        this.engine = engine;
        List<Source> pages = sources.stream()
                .filter(source -> !(source instanceof Source.Warc))
                .toList();
        List<String> given = OutputNames.of(pages, workingFolder);
        for (int i = 0; i < pages.size(); i++) {
            names.put(pages.get(i), given.get(i));
        }
        this.archived = new OutputNames(given);
    }

    @Override
    public Slot slotFor(Source source) {
        return file(Objects.requireNonNull(names.get(source)));
    }

    @Override
    public Slot slotFor(String address) {
        return file(archived.next(address));
    }

    private Slot file(String name) {
        return page -> folder.write(name + output.form().extension, output.render(page, engine));
    }
}
