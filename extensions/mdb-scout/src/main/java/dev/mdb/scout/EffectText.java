package dev.mdb.scout;

import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** An {@link Effect} in a few lines. */
final class EffectText {
    private static final int SHOWN = 6;

    private EffectText() {}

    static String of(Effect effect) {
        List<String> lines = new ArrayList<>();
        effect.navigatedTo().ifPresent(url -> lines.add("navigated: " + Texts.clip(url, 300)));
        effect.wall().ifPresent(wall -> lines.add("wall: " + wall.id()));
        effect.dialog().ifPresent(dialog -> lines.add("dialog: " + dialog));
        add(lines, "tab opened: ", effect.openedTabs());
        if (!effect.requests().isEmpty()) {
            lines.add("requests and messages: " + effect.requests().size());
        }
        add(
                lines,
                "new endpoint: ",
                effect.newEndpoints().stream()
                        .map(first -> "#" + first.id() + " " + first.endpoint()
                                + (first.status() == 0 ? "" : " " + first.status()))
                        .toList());
        add(
                lines,
                "request: ",
                effect.requests().stream()
                        .filter(request -> request.type() == DataRecord.Type.API && !request.isFirst())
                        .toList());
        add(lines, "download: ", effect.downloads());
        add(lines, "console: ", effect.consoleErrors());
        if (!effect.addedLines().isEmpty() || !effect.removedLines().isEmpty()) {
            lines.add("page: " + effect.addedLines().size() + " lines added, "
                    + effect.removedLines().size() + " removed");
            add(lines, "+ ", effect.addedLines());
            if (effect.navigatedTo().isEmpty()) {
                add(lines, "- ", effect.removedLines());
            }
        }
        add(lines, "also shown: ", effect.otherText());
        if (!effect.settled()) {
            lines.add("the page was still busy when the wait ended");
        }
        return lines.isEmpty() ? "no change" : String.join("\n", lines);
    }

    private static void add(List<String> lines, String label, List<?> items) {
        items.stream().limit(SHOWN).forEach(item -> lines.add(label + Texts.clip(item.toString(), 400)));
        if (items.size() > SHOWN) {
            lines.add(label + "(" + (items.size() - SHOWN) + " more)");
        }
    }
}
