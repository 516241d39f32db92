package dev.mdb.cli.store;

import java.util.List;
import java.util.regex.Pattern;

/** Shapes the lists that the stores' commands print. */
final class Listing {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u2028\\u2029]+");

    private Listing() {}

    /** Returns one line, whatever a page's title or a file's name holds. */
    static String line(String text) {
        return CONTROLS.matcher(text).replaceAll(" ").stripTrailing() + "\n";
    }

    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()) + 2);
    }

    /** Returns a JSON array, with each of these objects on a line of its own. */
    static String json(List<String> objects) {
        return objects.isEmpty() ? "[]\n" : "[\n" + String.join(",\n", objects) + "\n]\n";
    }
}
