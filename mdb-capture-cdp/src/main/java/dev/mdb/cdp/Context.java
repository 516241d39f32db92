package dev.mdb.cdp;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Where in a document a node stands, which decides whether the bundle keeps it. */
record Context(Context.Zone zone, boolean preformatted, boolean inGetForm) {
    static final Context DOCUMENT = new Context(Zone.CONTENT, false, false);

    enum Zone {
        CONTENT,
        HEAD,
        /** Among the shapes of an SVG. */
        DRAWING,
        /** In an element whose text is unparsed markup or a field's value. */
        SOURCE
    }

    enum Fate {
        KEEP,
        /** The element goes, and its children are judged in its place. */
        UNWRAP,
        DROP
    }

    private static final Set<String> NEVER = Set.of("style", "template", "base", "noembed", "noframes");
    private static final Set<String> LINK_RELATIONS = Set.of("alternate", "canonical", "next", "prev", "author");
    private static final Set<String> SVG_CONTENT = Set.of("text", "title", "foreignobject");
    private static final Set<String> SVG_UNDRAWN =
            Set.of("defs", "symbol", "clippath", "mask", "pattern", "marker", "metadata");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    Fate fateOf(String tag, Map<String, String> attributes, boolean scripting) {
        // With scripts on, the content of noscript is one piece of unparsed HTML.
        if (NEVER.contains(tag) || (scripting && tag.equals("noscript"))) {
            return Fate.DROP;
        }
        if (zone == Zone.DRAWING) {
            if (SVG_CONTENT.contains(tag)
                    || attributes.containsKey("data-mml-node")
                    || attributes.containsKey("data-c")) {
                return Fate.KEEP;
            }
            return SVG_UNDRAWN.contains(tag) ? Fate.DROP : Fate.UNWRAP;
        }
        boolean kept = switch (tag) {
            case "script" -> {
                String type = lowerCase(attributes, "type");
                yield type.startsWith("application/ld+json") || type.startsWith("math/tex");
            }
            case "link" ->
                attributes.containsKey("itemprop")
                        || SPACES.splitAsStream(lowerCase(attributes, "rel")).anyMatch(LINK_RELATIONS::contains);
            case "meta" ->
                attributes.containsKey("name")
                        || attributes.containsKey("property")
                        || attributes.containsKey("itemprop");
            case "title" -> true;
            default -> zone != Zone.HEAD;
        };
        return kept ? Fate.KEEP : Fate.DROP;
    }

    /** The context of the children of a kept element. */
    Context inside(String tag, Map<String, String> attributes) {
        Zone inner = switch (tag) {
            case "head" -> Zone.HEAD;
            case "svg" -> Zone.DRAWING;
            case "iframe", "textarea" -> Zone.SOURCE;
            default -> zone == Zone.DRAWING && !SVG_CONTENT.contains(tag) ? Zone.DRAWING : Zone.CONTENT;
        };
        boolean getForm =
                tag.equals("form") ? !Set.of("post", "dialog").contains(lowerCase(attributes, "method")) : inGetForm;
        return new Context(inner, preformatted || tag.equals("pre"), getForm);
    }

    boolean keepsText() {
        return zone == Zone.CONTENT;
    }

    private static String lowerCase(Map<String, String> attributes, String name) {
        return attributes.getOrDefault(name, "").strip().toLowerCase(Locale.ROOT);
    }
}
