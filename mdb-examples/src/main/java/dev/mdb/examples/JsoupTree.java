package dev.mdb.examples;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.bundle.Mark;
import dev.mdb.bundle.NodeTree;
import dev.mdb.spi.HostRules;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;
import org.jsoup.select.Selector;

/** Copies jsoup's tree into a bundle's. With no boxes or styles, the compiler goes by the tags. */
final class JsoupTree implements NodeVisitor {
    // A list of what to keep, since values and data attributes may hold passwords and tokens.
    private static final Set<String> KEPT = Set.of(("id class role href src srcset alt title lang rel type name for "
                    + "action method placeholder open hidden start colspan rowspan datetime itemprop property content "
                    + "aria-hidden aria-label")
            .split(" "));

    private final NodeTree.Builder tree = NodeTree.builder();
    private final Map<Mark, Set<Element>> marked = new EnumMap<>(Mark.class);

    private JsoupTree() {}

    static NodeTree of(Document page, CaptureOptions options, HostRules rules) {
        JsoupTree copy = new JsoupTree();
        copy.mark(page, Mark.SELECTED, options.select());
        copy.mark(page, Mark.EXCLUDED, options.exclude());
        copy.mark(page, Mark.POLICY, rules.dropSelectors());
        page.select("template, meta[name~=(?i)token|csrf]").remove();
        page.children().forEach(root -> root.traverse(copy));
        return copy.tree.build();
    }

    static List<Element> matches(Document page, String selector) {
        try {
            return page.select(selector);
        } catch (Selector.SelectorParseException | IllegalArgumentException e) {
            throw new MdbException(
                    MdbException.Kind.BAD_SETTING, null, "\"" + selector + "\" is not a CSS selector", "correct it", e);
        }
    }

    private void mark(Document page, Mark mark, List<String> selectors) {
        Set<Element> found = new HashSet<>();
        selectors.forEach(selector -> found.addAll(matches(page, selector)));
        marked.put(mark, found);
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode text && !text.parentNameIs("textarea")) {
            tree.text(text.getWholeText());
        } else if (node instanceof Element element) {
            tree.open(element.normalName());
            element.attributes().forEach(attribute -> {
                if (KEPT.contains(attribute.getKey())) {
                    tree.attribute(attribute.getKey(), attribute.getValue());
                }
            });
            marked.forEach((mark, elements) -> {
                if (elements.contains(element)) {
                    tree.mark(mark);
                }
            });
            if (element.is("head, [hidden], [style~=display:\\s*none]")) {
                tree.notRendered();
            }
            if (element.nameIs("script") && element.attr("type").equals("application/ld+json")) {
                tree.text(element.data());
            }
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (node instanceof Element) {
            tree.close();
        }
    }
}
