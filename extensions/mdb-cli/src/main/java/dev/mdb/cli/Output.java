package dev.mdb.cli;

import dev.mdb.CompileOptions;
import dev.mdb.bundle.Bundle;
import dev.mdb.engine.Engine;

/** What a command writes for each page. */
record Output(Form form, CompileOptions options) {
    enum Form {
        MARKDOWN(".md"),
        BODY(".md"),
        TEXT(".txt"),
        JSON(".json"),
        MANIFEST(".manifest.json"),
        BUNDLE(".bundle.json");

        final String extension;

        Form(String extension) {
            this.extension = extension;
        }
    }

    /** Returns the page in this form, ending in a line end. */
    String render(Bundle bundle, Engine engine) {
        return switch (form) {
            case MARKDOWN -> engine.compile(bundle, options).markdown();
            case BODY -> engine.compile(bundle, options).body() + "\n";
            case TEXT -> engine.compile(bundle, options).text() + "\n";
            case JSON -> engine.compile(bundle, options).toJson() + "\n";
            case MANIFEST -> engine.compile(bundle, options).manifest().toJson() + "\n";
            case BUNDLE -> bundle.toJson() + "\n";
        };
    }
}
