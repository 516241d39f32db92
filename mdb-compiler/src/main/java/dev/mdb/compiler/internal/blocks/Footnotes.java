package dev.mdb.compiler.internal.blocks;

import dev.mdb.Omission.Reason;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Hint;
import dev.mdb.compiler.internal.dom.Ledger;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Ties footnote markers to their notes, and drops the notes' own labels and return arrows. */
final class Footnotes {
    private static final Pattern MARKER =
            Pattern.compile("[\\[(]?(?:(?:note |n |nb )?\\d{1,4}|[a-z]|[ivx]{1,5}|[*†‡§]{1,3})[\\]).]?");
    private static final int LONGEST_NOTE = 5_000;

    private final Dom dom;
    private final Ledger ledger;
    private final Map<Integer, Integer> noteByMarker = new HashMap<>();
    private final Map<Integer, Nest> nests = new HashMap<>();
    private final BitSet markers = new BitSet();
    private final BitSet notes = new BitSet();

    Footnotes(Dom dom, Ledger ledger) {
        this.dom = dom;
        this.ledger = ledger;
        for (int link = 1; link < dom.size(); link++) {
            if (dom.tag(link) == Tag.A
                    && !ledger.isDropped(link)
                    && ledger.weight(link) > 0
                    && ledger.weight(link) <= 10) {
                tie(link);
            }
        }
    }

    /** The note that this element is a marker for, or -1. */
    int noteCitedBy(int node) {
        return markers.get(node) ? noteByMarker.getOrDefault(node, -1) : -1;
    }

    /** The node if it is a note, else -1. */
    int noteAt(int node) {
        return notes.get(node) ? node : -1;
    }

    Nest nestOf(int note) {
        return nests.computeIfAbsent(note, node -> new Nest(Nest.Kind.NOTE, null, node, 0, Nest.Task.NONE));
    }

    private void tie(int link) {
        String fragment = dom.fragment(link);
        int target = fragment == null ? -1 : dom.target(fragment);
        if (target < dom.end(link) || !looksLikeMarker(link)) {
            return;
        }
        int note = noteAround(target);
        if (note < 0
                || dom.contains(note, link)
                || ledger.isDropped(note)
                || ledger.weight(note) > LONGEST_NOTE
                || dom.headingLevel(note) > 0
                || dom.find(note, at -> dom.headingLevel(at) > 0) >= 0) {
            return;
        }
        if (!notes.get(note)) {
            dropFurniture(note, target, ledger.text(link));
            notes.set(note);
        }
        // The brackets of "[1]" often stand outside the link, inside the raised element.
        int parent = dom.parent(link);
        int marker = dom.tag(parent) == Tag.SUP
                        && MARKER.matcher(ledger.text(parent)).matches()
                ? parent
                : link;
        markers.set(marker);
        noteByMarker.put(marker, note);
    }

    private boolean looksLikeMarker(int link) {
        if (dom.role(link) == Role.NOTE_REFERENCE) {
            return true;
        }
        String text = ledger.text(link);
        IntPredicate raised = at -> dom.tag(at) == Tag.SUP || dom.look(at).raised || dom.suggests(at, Hint.FOOTNOTE);
        return MARKER.matcher(text).matches()
                && (text.startsWith("[") || dom.closest(link, 2, raised) >= 0 || dom.find(link, raised) >= 0);
    }

    /** A marker points at the note itself, at an anchor at its start, or at the label before it. */
    private int noteAround(int target) {
        int block = dom.closest(target, 3, at -> dom.tag(at).isBlock());
        if (block < 0 || ledger.weight(block, target) > 4) {
            return -1;
        }
        if (ledger.weight(block) <= 6
                && (ledger.weight(block) == 0
                        || MARKER.matcher(ledger.text(block)).matches())) {
            int next = dom.nextElement(block);
            if (next >= 0 && dom.tag(block) == Tag.DT) {
                ledger.drop(block, Reason.CONTROL);
                return next;
            }
            return -1;
        }
        int parent = dom.parent(block);
        if (dom.tag(block) != Tag.LI && parent > 0 && dom.tag(parent) == Tag.LI) {
            return parent;
        }
        return OpenTable.isCell(dom, block) ? -1 : block;
    }

    private void dropFurniture(int note, int target, String marker) {
        List<String> label = Texts.words(marker);
        int node = note + 1;
        while (node < dom.end(note)) {
            int weight = ledger.weight(node);
            boolean small = dom.tag(node) != Tag.TEXT && weight > 0 && weight <= 16 && weight < ledger.weight(note);
            boolean leadingLabel = small
                    && ledger.weight(note, node) == 0
                    && (node == target || MARKER.matcher(ledger.text(node)).matches())
                    && Texts.words(ledger.text(node)).equals(label);
            if (leadingLabel
                    || (small && isWayBack(node, note))
                    || dom.classes(node).has("backlink")
                    || dom.classes(node).has("backrefs")) {
                ledger.drop(node, Reason.CONTROL);
                node = dom.end(node);
            } else {
                node++;
            }
        }
    }

    private boolean isWayBack(int node, int note) {
        if (dom.tag(node) != Tag.A) {
            return false;
        }
        String fragment = dom.fragment(node);
        String text = Texts.lower(ledger.text(node));
        return dom.role(node) == Role.BACKLINK
                || (fragment != null
                        && dom.target(fragment) < note
                        && (text.length() <= 4 || text.startsWith("return") || text.startsWith("jump")));
    }
}
