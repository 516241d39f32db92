package dev.mdb.cli.explain;

import dev.mdb.Block;
import dev.mdb.Document;
import dev.mdb.Omission;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Resources;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;

/** One self-contained HTML page that shows a screenshot with every block marked kept or dropped, beside the markdown. */
final class ExplainPage {
    private static final int LONGEST_EXCERPT = 160;

    private final StringBuilder marks = new StringBuilder();
    private final StringBuilder markdown = new StringBuilder();
    private final StringBuilder dropped = new StringBuilder();

    private ExplainPage() {}

    static String of(Bundle bundle, Document document) {
        ExplainPage page = new ExplainPage();
        page.addBlocks(document);
        for (int i = 0; i < document.omissions().size(); i++) {
            page.addOmission("d" + i, document.omissions().get(i));
        }
        String picture = bundle.screenshot()
                .map(shot -> "<img alt=\"The page\" src=\"data:image/png;base64,"
                        + Base64.getEncoder().encodeToString(shot.png()) + "\">")
                .orElse("<p>This bundle has no screenshot, so only the boxes are drawn.</p>");
        String signals = document.manifest().signals().stream()
                .map(signal -> signal.name() + " " + signal.value())
                .collect(Collectors.joining(", "));
        return String.format(
                Locale.ROOT,
                Resources.text("explain.html"),
                escape(document.title()),
                picture,
                page.marks,
                escape(document.url()),
                document.shape().id(),
                escape(signals),
                page.markdown,
                page.dropped);
    }

    private void addBlocks(Document document) {
        int written = 0;
        for (int i = 0; i < document.blocks().size(); i++) {
            Block block = document.blocks().get(i);
            String id = "k" + i;
            markdown.append(escape(document.body().substring(written, block.start())));
            markdown.append(entry(id, "kept", escape(document.body().substring(block.start(), block.end()))));
            written = block.end();
            block.box()
                    .ifPresent(box -> mark(id, "kept", "kept: " + block.kind().id(), box));
        }
        markdown.append(escape(document.body().substring(written)));
    }

    private void addOmission(String id, Omission omission) {
        String excerpt = omission.text()
                .codePoints()
                .limit(LONGEST_EXCERPT)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        String reason = omission.reason().id();
        dropped.append("<li>")
                .append(entry(
                        id, reason, "<b>" + reason + "</b> <i>" + escape(omission.rule()) + "</i> " + escape(excerpt)))
                .append('\n');
        omission.box().ifPresent(box -> mark(id, reason, reason + ": " + escape(omission.rule()), box));
    }

    /** An entry and its mark link to each other, so the page needs no script. */
    private static String entry(String id, String kind, String html) {
        return "<a id=\"" + id + "\" href=\"#at-" + id + "\" class=\"" + kind + "\">" + html + "</a>";
    }

    private void mark(String id, String kind, String label, Box box) {
        marks.append(String.format(
                Locale.ROOT,
                "<a id=\"at-%s\" href=\"#%s\" class=\"mark %s\" title=\"%s\" style=\"left:%dpx;top:%dpx;width:%dpx;height:%dpx\"></a>\n",
                id,
                id,
                kind,
                label,
                box.x(),
                box.y(),
                box.width(),
                box.height()));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
