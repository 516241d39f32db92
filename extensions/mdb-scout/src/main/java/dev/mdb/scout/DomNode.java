package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An element in a snapshot of a page as it is rendered: shadow content stands in its host, and a frame's document under
 * its {@code iframe}. It does not change once it is handed out.
 */
public final class DomNode {
    private static final Pattern SEGMENT =
            Pattern.compile("([\\w-]*|\\*)((?:[.#][^.#:]+)*)(?::nth-child\\((\\d{1,7})\\))?");
    private static final Pattern QUALIFIER = Pattern.compile("[.#][^.#]+");
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\w-]{1,40}");
    private static final List<String> SHOWN =
            List.of("href", "src", "name", "type", "role", "aria-label", "placeholder");

    private final @Nullable DomNode parent;
    private final String tag;
    private final Map<String, String> attributes;
    private final int position;
    private final List<DomNode> children = new ArrayList<>();
    private final StringBuilder text = new StringBuilder(0);

    DomNode(@Nullable DomNode parent, String tag, Map<String, String> attributes) {
        this.parent = parent;
        this.tag = tag;
        this.attributes = attributes;
        this.position = parent == null ? 1 : parent.children.size() + 1;
        if (parent != null) {
            parent.children.add(this);
        }
    }

    void addText(String more) {
        text.append(more);
    }

    /** The tag, in lower case. */
    public String tag() {
        return tag;
    }

    /** The attributes. The value of a password or token field is masked. */
    public Map<String, String> attributes() {
        return Collections.unmodifiableMap(attributes);
    }

    /** The text that stands directly in it. Scripts and styles have none. */
    public String text() {
        return Texts.line(text.toString());
    }

    /** The elements in it. */
    public List<DomNode> children() {
        return Collections.unmodifiableList(children);
    }

    /** The segments {@code tag.class#id:nth-child(n)} from {@code html} down to it, joined by {@code >}. */
    public String path() {
        Deque<String> segments = new ArrayDeque<>();
        for (DomNode node = this; node != null; node = node.parent) {
            segments.push(node.segment());
        }
        return String.join(">", segments);
    }

    /**
     * Returns the first element at a path that starts with this one. A segment may leave out any of its parts.
     *
     * @throws MdbException {@code BAD_TARGET} if there is none
     */
    public DomNode locate(String path) {
        List<DomNode> level = List.of(this);
        DomNode found = this;
        for (String segment : path.split(">", -1)) {
            Matcher parts = SEGMENT.matcher(segment.strip());
            if (segment.isBlank() || segment.length() > 500 || !parts.matches()) {
                throw Problems.badArgument("\"" + segment + "\" is no path segment", "write tag.class#id:nth-child(n)");
            }
            List<DomNode> matching =
                    level.stream().filter(node -> node.matches(parts)).toList();
            if (matching.isEmpty()) {
                throw Problems.missing("nothing matches \"" + segment.strip() + "\" in this path", "start it at html");
            }
            found = matching.get(0);
            level = matching.stream().flatMap(node -> node.children.stream()).toList();
        }
        return found;
    }

    /** The elements, in order, whose own text or attribute values hold this text in any case. */
    public List<DomNode> search(String wanted) {
        String part = Texts.line(wanted);
        return all().stream()
                .filter(node -> Stream.concat(Stream.of(node.text()), node.attributes.values().stream())
                        .anyMatch(value -> Texts.indexOfIgnoringCase(value, part, 0) >= 0))
                .toList();
    }

    /** Returns this element and those up to this many levels in it, a line each, with the first 30 children of each. */
    public String outline(int depth) {
        StringBuilder out = new StringBuilder();
        outline(out, "", depth);
        return out.toString();
    }

    @Override
    public String toString() {
        return segment()
                + SHOWN.stream()
                        .filter(attributes::containsKey)
                        .map(name -> " " + name + "=" + Texts.clip(attributes.getOrDefault(name, ""), 60))
                        .collect(Collectors.joining())
                + (text().isEmpty() ? "" : " \"" + Texts.clip(text(), 60) + "\"");
    }

    List<DomNode> all() {
        List<DomNode> all = new ArrayList<>();
        Deque<DomNode> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            DomNode node = pending.pop();
            all.add(node);
            for (int i = node.children.size() - 1; i >= 0; i--) {
                pending.push(node.children.get(i));
            }
        }
        return all;
    }

    private void outline(StringBuilder out, String indent, int depth) {
        int shown = depth <= 0 ? 0 : Math.min(children.size(), 30);
        out.append(indent).append(this);
        out.append(shown < children.size() ? " [+" + (children.size() - shown) + " children]\n" : "\n");
        children.subList(0, shown).forEach(child -> child.outline(out, indent + "  ", depth - 1));
    }

    private String segment() {
        String id = attributes.getOrDefault("id", "");
        boolean twins = parent != null
                && parent.children.stream()
                                .filter(other -> other.tag.equals(tag))
                                .limit(2)
                                .count()
                        > 1;
        return (PLAIN_NAME.matcher(tag).matches() ? tag : "*")
                + classes().stream()
                        .filter(PLAIN_NAME.asMatchPredicate())
                        .findFirst()
                        .map(name -> "." + name)
                        .orElse("")
                + (PLAIN_NAME.matcher(id).matches() ? "#" + id : "")
                + (twins ? ":nth-child(" + position + ")" : "");
    }

    private List<String> classes() {
        return List.of(attributes.getOrDefault("class", "").split("\\s+", -1));
    }

    private boolean matches(Matcher segment) {
        String name = segment.group(1);
        return (name.isEmpty() || name.equals("*") || name.equalsIgnoreCase(tag))
                && (segment.group(3) == null || Integer.parseInt(segment.group(3)) == position)
                && QUALIFIER.matcher(segment.group(2)).results().allMatch(part -> {
                    String value = part.group().substring(1);
                    return part.group().startsWith("#")
                            ? value.equals(attributes.get("id"))
                            : classes().contains(value);
                });
    }
}
