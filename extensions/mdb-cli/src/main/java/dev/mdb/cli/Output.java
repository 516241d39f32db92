package dev.mdb.cli;

import dev.mdb.CompileOptions;
import dev.mdb.Mdb;
import dev.mdb.bundle.Bundle;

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
    String render(Bundle bundle, Mdb mdb) {
        return switch (form) {
            case MARKDOWN -> mdb.compile(bundle, options).markdown();
            case BODY -> mdb.compile(bundle, options).body() + "\n";
            case TEXT -> mdb.compile(bundle, options).text() + "\n";
            case JSON -> mdb.compile(bundle, options).toJson() + "\n";
            case MANIFEST -> mdb.compile(bundle, options).manifest().toJson() + "\n";
            case BUNDLE -> bundle.toJson() + "\n";
        };
    }
}
