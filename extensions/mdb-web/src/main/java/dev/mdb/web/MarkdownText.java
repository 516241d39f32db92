package dev.mdb.web;

import com.vladsch.flexmark.ext.gfm.strikethrough.StrikethroughExtension;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Reads markdown as a page, so that its links become absolute and its raw HTML cannot pass through. */
final class MarkdownText {
    private static final DataHolder GFM = new MutableDataSet()
            .set(Parser.EXTENSIONS, List.of(TablesExtension.create(), StrikethroughExtension.create()))
            .set(TablesExtension.MIN_SEPARATOR_DASHES, 1)
            .set(TablesExtension.COLUMN_SPANS, false)
            .toImmutable();
    private static final Parser PARSER = Parser.builder(GFM).build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder(GFM).build();
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)\\s*---[ \\t]*\\n([\\w-]+:.*?)\\n---[ \\t]*(?:\\n|$)");
    private static final Pattern TITLE = Pattern.compile("(?m)^title:[ \\t]*([\"']?)(.+?)\\1[ \\t]*$");
    private static final Pattern TASK = Pattern.compile("(<li>(?:\\s*<p>)?)\\[([ xX])] ");

    private MarkdownText() {}

    static void read(Resource resource, Draft draft) {
        String text = resource.text();
        Matcher front = FRONT_MATTER.matcher(text);
        if (front.lookingAt()) {
            Matcher title = TITLE.matcher(front.group(1));
            if (title.find()) {
                draft.title(title.group(2));
            }
            text = text.substring(front.end());
        }
        draft.body().appendChildren(List.copyOf(parse(text, resource.url()).childNodes()));
    }

    /** Returns an element that holds what the markdown renders as. */
    static Element parse(String markdown, String source) {
        try {
            String html = TASK.matcher(RENDERER.render(PARSER.parse(markdown)))
                    .replaceAll(
                            task -> "$1<input type=checkbox" + (task.group(2).isBlank() ? "> " : " checked> "));
            return Jsoup.parseBodyFragment(html).body();
        } catch (StackOverflowError e) {
            throw new MdbException(Kind.TOO_LARGE, source, "the markdown nests too deeply", "read it as it is", e);
        }
    }
}
