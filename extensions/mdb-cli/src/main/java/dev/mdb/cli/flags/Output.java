package dev.mdb.cli.flags;

import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Engine;
import java.util.stream.Collectors;

/** What a command writes for each page. */
public record Output(Form form, CompileOptions options, ChunkOptions chunks) {
    public enum Form {
        MARKDOWN(".md"),
        BODY(".md"),
        TEXT(".txt"),
        JSON(".json"),
        CHUNKS(".chunks.jsonl"),
        MANIFEST(".manifest.json"),
        BUNDLE(".bundle.json");

        public final String extension;

        Form(String extension) {
            this.extension = extension;
        }
    }

    /** Returns the page in this form, ending in a line end. An empty fragment gives nothing at all. */
    public String render(Bundle bundle, Engine engine) {
        return switch (form) {
            case MARKDOWN -> engine.compile(bundle, options).markdown();
            case BODY -> ended(engine.compile(bundle, options).body());
            case TEXT -> ended(engine.compile(bundle, options).text());
            case JSON -> engine.compile(bundle, options).toJson() + "\n";
            case CHUNKS ->
                engine.compile(bundle, options).chunks(chunks).stream()
                        .map(chunk -> chunk.toJson() + "\n")
                        .collect(Collectors.joining());
            case MANIFEST -> engine.compile(bundle, options).manifest().toJson() + "\n";
            case BUNDLE -> bundle.toJson() + "\n";
        };
    }

    private String ended(String text) {
        return text.isEmpty() && options.fragment() ? "" : text + "\n";
    }
}
