package dev.mdb.compiler.internal.blocks;

import dev.mdb.Omission;
import dev.mdb.bundle.Box;
import dev.mdb.compiler.internal.content.Container;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.visibility.DropRule;
import dev.mdb.compiler.internal.visibility.RemainingNodes;
import dev.mdb.tree.ListItem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads paragraphs that start with a bullet or a number as the items of a list, which is how word processors write one. */
final class TypedLists {
    private static final int NODES_TO_MARKER = 8;
    private static final String BULLETS = "[•●○◦▪■‣]";
    // In the fonts Symbol and Wingdings, these letters and private characters are bullets too.
    private static final Pattern LONE_MARKER = Pattern.compile(
            "[\\s\\h]*+(?:(" + BULLETS + "|[-–·§oØüvnq➢\\p{Co}])|(" + ListMarker.COUNTER + "))[\\s\\h]*+");
    private static final Pattern LEADING_BULLET = Pattern.compile("[\\s\\h]*+(" + BULLETS + "|·(?=\\h))[\\s\\h]*+");
    private static final String SPACER = "\u00a0\u00a0";

    /**
     * A marker in the text.
     *
     * @param end where it ends in its text node
     */
    record Typed(int node, int end, String text, boolean bullet) {}

    private final Dom dom;
    private final RemainingNodes remaining;
    private final TypedLabels labels;

    TypedLists(Dom dom, RemainingNodes remaining, TypedLabels labels) {
        this.dom = dom;
        this.remaining = remaining;
        this.labels = labels;
    }

    /** The marker that makes an element an item; null if it is none. */
    @Nullable
    Typed markerOf(int node) {
        int text = firstText(node);
        if (text < 0) {
            return null;
        }
        String source = dom.tree().text(text);
        Matcher lone = LONE_MARKER.matcher(source);
        if (remaining.textLength(text + 1, dom.end(node)) > 0 && isSetOff(node, text) && lone.matches()) {
            return new Typed(text, source.length(), lone.group(lone.group(1) != null ? 1 : 2), lone.group(1) != null);
        }
        Matcher bullet = LEADING_BULLET.matcher(source);
        return bullet.lookingAt()
                        && remaining.textLength(node) > 1
                        && (startsWithBullet(dom.previousElement(node)) || startsWithBullet(dom.nextElement(node)))
                        && dom.find(node, at -> dom.tag(at) == Tag.BR) < 0
                ? new Typed(text, bullet.end(), bullet.group(1), true)
                : null;
    }

    /** Adds a paragraph to the levels of its list, and returns its container. */
    Container item(int node, Typed typed, ListLevels levels) {
        ListMarker marker = typed.bullet() ? ListMarker.BULLET : ListMarker.written(typed.text());
        if (marker.label().isEmpty()) {
            labels.cut(typed.node(), typed.end(), DropRule.DECORATION);
        }
        String kind = typed.bullet()
                ? typed.text()
                : typed.text()
                        .replaceAll("[a-z]+", "a")
                        .replaceAll("[A-Z]+", "A")
                        .replaceAll("\\d+", "1");
        Box box = dom.box(node);
        ListLevels.Indent indent = new ListLevels.Indent(box == null ? levels.levelOf(kind) : 0, box);
        ListLevels.Slot slot = levels.slotFor(indent);
        ListLevels.Item before = slot.before();
        int number = Math.max(0, marker.number());
        // Markdown shows only a list's first number, and counts on from there.
        boolean continues = before != null && (marker.number() < 0 || number == before.place() + 1);
        Container container = new Container(
                marker.kind(),
                slot.parent(),
                before != null && continues ? before.container().group() : node,
                number,
                ListItem.Task.NONE);
        levels.add(new ListLevels.Item(indent, node, !typed.bullet(), number, container));
        return container;
    }

    /** A word processor fills the room between a marker and its text with spaces that do not collapse. */
    private boolean isSetOff(int paragraph, int marker) {
        for (int at = marker; at < dom.end(paragraph) && (at == marker || !remaining.hasText(at)); at++) {
            if (dom.tree().text(at).contains(SPACER)) {
                return true;
            }
        }
        return dom.classes(paragraph).source().contains("MsoList");
    }

    private boolean startsWithBullet(int node) {
        int text = node < 0 ? -1 : firstText(node);
        return text >= 0 && LEADING_BULLET.matcher(dom.tree().text(text)).lookingAt();
    }

    private int firstText(int node) {
        for (int at = node + 1, end = Math.min(dom.end(node), node + NODES_TO_MARKER);
                dom.tag(node) == Tag.P && at < end;
                at++) {
            if (!dom.tree().text(at).isBlank() && remaining.reason(at) != Omission.Reason.HIDDEN) {
                return at;
            }
        }
        return -1;
    }
}
