package dev.mdb.compiler.internal.threads;

import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The nodes of a page that could be the signs of a post: a name, a time, a portrait or a link to a place nearby. */
final class Marks {
    static final int LONGEST_NAME = 40;
    private static final int LONGEST_TIME = 56;
    private static final int SHORTEST_TIME = 2;
    // A name or a date in a longer line is part of a sentence.
    private static final int LONGEST_HEADER_LINE = 140;
    private static final int LEVELS_TO_POST = 10;
    private static final int SHORTEST_POST_NUMBER = 3;
    private static final Pattern PROFILE = WordList.PROFILE_PATHS.pattern("(?:^|/)(?:@\\w|", "(?:/.|\\.php|\\?))");
    private static final String PROFILE_INITIALS = WordList.PROFILE_PATHS.entries().stream()
            .map(entry -> entry.substring(0, 1))
            .collect(Collectors.joining("", "@", ""));
    private static final WordSearch FORUM_ADDRESS = WordList.FORUM_ADDRESSES.search();

    /** Elements around a person's name, by microdata, a link to a profile or a class. */
    final BitSet names = new BitSet();

    /** Elements around a time. */
    final BitSet times = new BitSet();

    /** Those of the times that have an hour or are an age. */
    final BitSet moments = new BitSet();

    final BitSet avatars = new BitSet();

    /** Links to an element around them, or to one just before. */
    final BitSet permalinks = new BitSet();

    /** Elements that microdata calls a comment, an answer or the like. */
    final BitSet typed = new BitSet();

    /** The leaves that hold a name or a time and little else. */
    final BitSet headerLines = new BitSet();

    /** Whether the page says that it is a discussion, by its type or its address. */
    final boolean isForum;

    private final Lines lines;
    private final Dom dom;
    private final Matcher profile = PROFILE.matcher("");
    private final int[] writtenBefore;
    private boolean hasForumType;
    // The leaf of the latest mark, how much of it the marks hold, and where the last of them ends.
    private int markedLeaf = -1;
    private int markedLength;
    private int markedUpTo;

    Marks(Lines lines) {
        this.lines = lines;
        dom = lines.dom;
        for (int node = 1; node < dom.size(); node++) {
            if (dom.tag(node) == Tag.TEXT) {
                readText(node);
            } else if (!lines.remaining.isDropped(node)) {
                readElement(node);
            }
        }
        writtenBefore = new int[lines.size() + 1];
        for (int i = 0; i < lines.size(); i++) {
            writtenBefore[i + 1] = writtenBefore[i] + (lines.unlinked(i) > 0 && !headerLines.get(i) ? 1 : 0);
        }
        isForum = hasForumType
                || WordList.FORUM_TYPES.entries().stream().anyMatch(lines.source.hasType())
                || FORUM_ADDRESS.isIn(Texts.lower(dom.url()));
    }

    /** The first of the marks in a run of nodes, or -1. */
    static int first(BitSet marks, int from, int to) {
        int node = marks.nextSetBit(from);
        return node < to ? node : -1;
    }

    /** How many of a run of leaves could be what somebody wrote, being neither a header nor only links. */
    int writtenLines(int from, int to) {
        return writtenBefore[to] - writtenBefore[from];
    }

    private void readText(int node) {
        int length = lines.remaining.textLength(node);
        if (length < SHORTEST_TIME
                || length > LONGEST_TIME
                || !Times.hasDigit(dom.tree().text(node))) {
            return;
        }
        int parent = dom.parent(node);
        if (!isInHeaderLine(node)) {
            return;
        }
        Times.Shape shape = Times.shapeOf(dom.tree().text(node));
        if (shape == Times.Shape.NONE) {
            shape = Times.shapeOf(dom.attribute(parent, "title"));
        }
        if (shape != Times.Shape.NONE || NameList.TIME.names(dom, parent)) {
            int time = dom.closest(parent, 2, at -> dom.tag(at) == Tag.TIME);
            mark(times, time < 0 ? node : time);
            moments.set(time < 0 ? node : time, shape == Times.Shape.MOMENT);
        }
    }

    private void readElement(int node) {
        Tag tag = dom.tag(node);
        int length = lines.remaining.textLength(node);
        if (dom.has(node, "itemtype")) {
            String address = dom.attribute(node, "itemtype").strip();
            String type = address.substring(address.lastIndexOf('/') + 1);
            typed.set(node, WordList.POST_TYPES.entries().contains(type));
            hasForumType |= WordList.FORUM_TYPES.entries().contains(type);
        }
        if (length > LONGEST_TIME) {
            return;
        }
        if (tag == Tag.A && isPermalink(node)) {
            permalinks.set(node);
        }
        if (length <= SHORTEST_TIME && tag != Tag.SVG && NameList.AVATAR.names(dom, node)) {
            avatars.set(node);
        } else if (length > 0 && (tag == Tag.TIME || dom.has(node, "datetime"))) {
            mark(times, node);
        } else if (length > 1 && length <= LONGEST_NAME && isName(node) && isInHeaderLine(node)) {
            mark(names, node);
        }
    }

    private void mark(BitSet marks, int node) {
        marks.set(node);
        int leaf = lines.around(node);
        if (leaf < 0 || lines.length(leaf) > LONGEST_HEADER_LINE) {
            return;
        }
        if (node >= markedUpTo) {
            markedLength = (leaf == markedLeaf ? markedLength : 0) + lines.remaining.textLength(node);
            markedLeaf = leaf;
            markedUpTo = dom.end(node);
        }
        // A short remark may share its line with its writer and time.
        if (Math.min(lines.unlinked(leaf), lines.length(leaf) - markedLength) < Lines.SHORTEST_PROSE) {
            headerLines.set(leaf);
        }
    }

    /** Whether the node is in a short line, or opens a long one, as a name before a colon does. */
    private boolean isInHeaderLine(int node) {
        int leaf = lines.around(node);
        return leaf >= 0
                && (lines.length(leaf) <= LONGEST_HEADER_LINE
                        || (dom.tag(node) != Tag.TEXT
                                && lines.remaining.textLength(
                                                Math.min(
                                                        node,
                                                        lines.leaf(leaf)
                                                                .origin()
                                                                .first()),
                                                node)
                                        == 0));
    }

    private boolean isName(int node) {
        return dom.attribute(node, "itemprop").contains("author")
                || NameList.POSTER.names(dom, node)
                || (dom.tag(node) == Tag.A && (dom.attribute(node, "rel").contains("author") || leadsToProfile(node)));
    }

    boolean leadsToProfile(int link) {
        String href = dom.attribute(link, "href");
        for (int at = 0; at >= 0; at = href.indexOf('/', at + 1)) {
            int start = href.startsWith("/", at) ? at + 1 : at;
            if (start < href.length()
                    && PROFILE_INITIALS.indexOf(href.charAt(start)) >= 0
                    && profile.reset(href).region(at, href.length()).lookingAt()) {
                return true;
            }
        }
        return false;
    }

    /** Forums send such links through other addresses, so the number at the end counts as well as the fragment. */
    private boolean isPermalink(int link) {
        String href = dom.attribute(link, "href");
        int start = href.length();
        while (start > 0 && Texts.isDigit(href.charAt(start - 1))) {
            start--;
        }
        int hash = href.indexOf('#');
        int target = hash < 0 ? -1 : dom.target(href.substring(hash + 1));
        if (target >= 0 && target <= link && Times.hasDigit(href.substring(hash))) {
            return dom.closest(link, LEVELS_TO_POST, at -> at <= target + 2 && at >= dom.parent(target)) >= 0;
        }
        String number = href.substring(start);
        return number.length() >= SHORTEST_POST_NUMBER
                && dom.closest(link, LEVELS_TO_POST, at -> dom.id(at).source().endsWith(number)) >= 0;
    }
}
