package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a page shows at one moment, frames included. Immutable. */
public final class PageFacts {
    private final String url;
    private final String title;
    private final int textLength;
    private final Map<String, List<String>> snippets;
    private final List<Control> controls;

    PageFacts(String url, String title, int textLength, Map<String, List<String>> snippets, List<Control> controls) {
        this.url = url;
        this.title = title;
        this.textLength = textLength;
        this.snippets = Collections.unmodifiableMap(new LinkedHashMap<>(snippets));
        this.controls = List.copyOf(controls);
    }

    /** The address. */
    public String url() {
        return url;
    }

    /** The title. */
    public String title() {
        return title;
    }

    /** The characters of visible text. */
    public int textLength() {
        return textLength;
    }

    /** For each keyword, the text around its first three occurrences. */
    public Map<String, List<String>> snippets() {
        return snippets;
    }

    /** The first 500 controls of each frame; fields come first, and links last. */
    public List<Control> controls() {
        return controls;
    }

    @Override
    public String toString() {
        return Texts.line(title) + " <" + url + ">, " + textLength + " characters, " + controls.size() + " controls";
    }
}
