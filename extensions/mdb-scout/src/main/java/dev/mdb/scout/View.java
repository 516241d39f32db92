package dev.mdb.scout;

import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Scope;
import dev.mdb.Wall;
import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a page shows at one moment.
 *
 * @param text the visible text, which has the popups and controls that a document leaves out
 */
record View(Document document, String text) {
    private static final int MAX_LINES = 1_000;
    private static final int MAX_LINE = 300;
    private static final CompileOptions EVERYTHING =
            CompileOptions.builder().scope(Scope.ALL).build();
    private static final Pattern NOT_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** A page that cannot be read, as while it has a dialog, has no changes to report; the action still counts. */
    static Optional<View> of(Tab tab) {
        if (!tab.isOpen() || tab.dialog().isPresent()) {
            return Optional.empty();
        }
        try {
            String text = tab.page.worlds().stream()
                    .flatMap(world -> tab
                            .page
                            .unlessGone(() -> tab.page.ask(world, "text").asString())
                            .stream())
                    .collect(Collectors.joining("\n"));
            return Optional.of(new View(tab.document(EVERYTHING), text));
        } catch (MdbException e) {
            if (e.kind() == Kind.CANCELLED || e.kind() == Kind.BAD_SETTING) {
                throw e;
            }
            return Optional.empty();
        }
    }

    Optional<Wall> wall() {
        return document.manifest().wall();
    }

    List<String> markdownNotIn(View other) {
        return clipped(linesOnlyIn(document.body(), other.document.body()));
    }

    /** The text that is new since an earlier view, and is not in the markdown. */
    List<String> otherTextNotIn(View earlier) {
        String compiled = letters(String.join(" ", linesOnlyIn(document.text(), earlier.document.text())));
        return clipped(linesOnlyIn(text, earlier.text).stream()
                .filter(line -> !compiled.contains(letters(line)))
                .toList());
    }

    private static String letters(String text) {
        return NOT_WORDS.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }

    private static List<String> clipped(List<String> lines) {
        return lines.stream().map(line -> Texts.clip(line, MAX_LINE)).toList();
    }

    private static List<String> linesOnlyIn(String one, String other) {
        Map<String, Integer> spare = new HashMap<>();
        other.lines().forEach(line -> spare.merge(line, 1, Integer::sum));
        List<String> only = new ArrayList<>();
        for (String line : one.lines().toList()) {
            if (!line.isBlank() && spare.merge(line, -1, Integer::sum) < 0 && only.size() < MAX_LINES) {
                only.add(line);
            }
        }
        return only;
    }
}
