package dev.mdb.benchmarks.peers;

import dev.mdb.benchmarks.corpus.Truth;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.internal.model.ContentModel;
import java.io.ByteArrayInputStream;

/** One page in each form that a converter starts from, with the model that has not seen its site. */
final class Specimen {
    final Truth truth;
    final String html;
    final byte[] json;
    final Bundle bundle;
    final ContentModel model;

    Specimen(Truth truth, String html, byte[] json, ContentModel model) {
        this.truth = truth;
        this.html = html;
        this.json = json;
        this.bundle = readBundle();
        this.model = model;
    }

    Bundle readBundle() {
        return Bundle.read(new ByteArrayInputStream(json));
    }
}
