package dev.mdb.html;

import dev.mdb.bundle.Style;
import dev.mdb.html.Declarations.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Computes the styles of one page's elements from their tags, the page's rules and their own attributes. */
final class Cascade {
    private static final Pattern BARE_HEX = Pattern.compile("\\p{XDigit}{6}");

    private final CssParser parser = new CssParser();
    private final SelectorMatcher matcher = new SelectorMatcher();
    private final DeclarationReader reader = new DeclarationReader(parser);
    private final StyleRules document = new StyleRules(parser, reader);
    private final IdentityHashMap<Element, StyleRules> byTemplate = new IdentityHashMap<>();
    private final Map<String, Declarations> attributes = new HashMap<>();

    private final Map<Style, Computed> shown = new HashMap<>();
    private final List<Declarations> applying = new ArrayList<>();
    private final @Nullable CssSieve sieve;
    private final Computed root;

    private record Key(String tag, boolean hidden, List<Declarations> declarations) {}

    Cascade(PageFacts page) {
        this(page, true);
    }

    /** Unless it is sieved, all CSS goes to the parser as written, which is slow and must give the same styles. */
    Cascade(PageFacts page, boolean sieved) {
        sieve = sieved ? new CssSieve(page, parser, reader) : null;
        for (Element style : page.styles()) {
            Element template = style.closest("template");
            String css = style.data() + style.wholeText();
            (template == null
                            ? document
                            : byTemplate.computeIfAbsent(template, unused -> new StyleRules(parser, reader)))
                    .add(sieve == null ? css : sieve.rules(css), style.attr("media"));
        }
        // White text may lie on a background that only a missing file or a generated box paints.
        root = Computed.root(!page.linksStyles() && !document.paintsElsewhere());
    }

    Computed root() {
        return root;
    }

    /** Returns an element's style. The template is that of its shadow root, if it is in one. */
    Computed styleOf(Element element, @Nullable Element template, Computed parent) {
        applying.clear();
        String tag = element.normalName();
        boolean attributed = element.attributesSize() > 0;
        if (attributed) {
            addAttribute(presentation(element));
        }
        StyleRules rules = template == null ? document : byTemplate.get(template);
        if (rules != null) {
            rules.collect(element, matcher, applying);
        }
        if (attributed) {
            addAttribute(element.attr("style"));
        }
        boolean hidden = isHiddenByDefault(element);
        Object key = applying.isEmpty() && !hidden ? tag : new Key(tag, hidden, List.copyOf(applying));
        Computed known = parent.children.get(key);
        if (known == null) {
            known = compute(tag, hidden, parent);
            parent.children.put(key, known);
        }
        return known;
    }

    private Computed compute(String tag, boolean hidden, Computed parent) {
        Map<Name, String> specified = DefaultStyles.of(tag);
        if (hidden) {
            specified.put(Name.DISPLAY, "none");
        }
        applying.forEach(declarations -> specified.putAll(declarations.normal));
        applying.forEach(declarations -> specified.putAll(declarations.important));
        Computed computed = parent.child(specified);
        return computed.hidden ? computed : shown.computeIfAbsent(computed.style, unused -> computed);
    }

    private static boolean isHiddenByDefault(Element element) {
        return element.hasAttr("hidden")
                || element.hasAttr("popover")
                || (element.nameIs("dialog") && !element.hasAttr("open"))
                || (element.nameIs("input") && element.attr("type").equalsIgnoreCase("hidden"));
    }

    private void addAttribute(String css) {
        Declarations declarations =
                css.isEmpty() ? Declarations.NONE : attributes.computeIfAbsent(css, this::parseAttribute);
        if (declarations != Declarations.NONE) {
            applying.add(declarations);
        }
    }

    /** Attributes that differ only in what is not read are parsed once, and their elements share a style. */
    private Declarations parseAttribute(String css) {
        return sieve == null ? Declarations.of(parser.declarations(css)) : reader.read(sieve.declarations(css));
    }

    /** E-mails still give their colours in attributes. */
    private static String presentation(Element element) {
        return switch (element.normalName()) {
            case "font" -> color("color", element.attr("color")) + (element.hasAttr("size") ? "font-size:medium" : "");
            case "body", "table", "tr", "td", "th" ->
                color("color", element.attr("text"))
                        + color("background-color", element.attr("bgcolor"))
                        + (element.hasAttr("background") ? "background-image:url(a)" : "");
            default -> "";
        };
    }

    private static String color(String property, String value) {
        return value.isEmpty() ? "" : property + ":" + (BARE_HEX.matcher(value).matches() ? "#" : "") + value + ";";
    }
}
