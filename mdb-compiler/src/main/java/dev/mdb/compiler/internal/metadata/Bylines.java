package dev.mdb.compiler.internal.metadata;

import dev.mdb.compiler.internal.content.Leaf;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.page.Page;
import dev.mdb.compiler.internal.page.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The places where a page may say who wrote it and when: short lines of its own, and its microdata. */
final class Bylines {
    /** Stands in a line's text where an element starts or ends, since styles often part what the text does not. */
    static final char EDGE = '\t';

    private static final WordSearch AUTHOR_PATH = WordList.AUTHOR_PATHS.search("[/?]", "[/=][^/]");
    private static final int LINES_BEFORE_TITLE = 4;
    private static final int LINES_NEAR_TITLE = 6;
    private static final int LINES_ABOVE_LIST = 2;
    private static final int LINES_AFTER_TITLE = 14;
    private static final int MOST_PARAGRAPHS_IN_HEADER = 2;
    private static final int LONGEST_LINE = 160;
    private static final int MOST_NODES_OF_LINE = 120;
    private static final int MOST_OTHER_LINES = 400;
    private static final int MOST_PROPERTIES = 40;
    private static final int LEVELS_TO_ARTICLE = 12;
    private static final int LEVELS_TO_NAME = 2;

    /**
     * One block.
     *
     * @param text its words, with an {@link #EDGE} between those of two elements
     * @param distance how many blocks with text it is below the title, or above it if negative
     */
    record Line(Leaf leaf, String text, int distance) {
        int element() {
            return leaf.origin().element();
        }

        boolean isNearTitle() {
            return distance <= LINES_NEAR_TITLE;
        }
    }

    private final Page page;
    private final Dom dom;
    private final int title;
    private final int titleNode;
    private final int article;
    private final OtherVoices others;
    private final List<Line> header = new ArrayList<>();
    private final List<Integer> properties = new ArrayList<>();
    private int headerEnd;
    private @Nullable List<Line> below;

    /** On a list of stories, the lines and the microdata are those of its entries, but for those right under the title. */
    Bylines(Page page, boolean list) {
        this.page = page;
        dom = page.dom();
        title = page.title().leaf() >= 0 ? page.title().leaf() : firstParagraph(page);
        titleNode = title < 0 ? 0 : page.leaf(title).origin().element();
        article = dom.closest(titleNode, LEVELS_TO_ARTICLE, at -> dom.role(at) == Role.ARTICLE);
        others = new OtherVoices(page, titleNode);
        if (list) {
            below = List.of();
            for (int i = title + 1; title >= 0 && i - title <= LINES_ABOVE_LIST && isPlainLine(i); i++) {
                addToHeader(i, i - title);
            }
            return;
        }
        if (title >= 0) {
            readHeader();
        }
        for (int node = 1; node < dom.size(); node++) {
            if (dom.has(node, "itemprop")) {
                properties.add(node);
            }
        }
    }

    private static int firstParagraph(Page page) {
        for (int i = 0; i < page.size(); i++) {
            if (page.region(i) == Region.CONTENT && page.textLength(i) - page.linkLength(i) > LONGEST_LINE) {
                return i;
            }
        }
        return -1;
    }

    private void readHeader() {
        int paragraphs = 0;
        int distance = 0;
        for (headerEnd = title + 1;
                headerEnd < page.size() && distance < LINES_AFTER_TITLE && paragraphs <= MOST_PARAGRAPHS_IN_HEADER;
                headerEnd++) {
            if (page.textLength(headerEnd) > 0) {
                paragraphs += page.textLength(headerEnd) > LONGEST_LINE ? 1 : 0;
                addToHeader(headerEnd, ++distance);
            }
        }
        distance = 0;
        for (int i = title - 1; i >= 0 && distance > -LINES_BEFORE_TITLE; i--) {
            if (page.textLength(i) > 0) {
                addToHeader(i, --distance);
            }
        }
        header.sort((a, b) -> rank(a) - rank(b));
    }

    /** Lines under the title are likelier to be its own than those above. */
    private static int rank(Line line) {
        return line.distance() > 0 ? line.distance() : -3 * line.distance();
    }

    private void addToHeader(int index, int distance) {
        boolean beside = distance > 0 && distance <= LINES_BEFORE_TITLE;
        if (isShort(index)
                && (beside || isInContent(index) || (distance > 0 && page.region(index) == page.region(title)))
                && !others.hold(page.leaf(index).origin().element(), Math.abs(distance) <= LINES_BEFORE_TITLE)) {
            header.add(line(index, distance));
        }
    }

    /** The lines around the title, the likeliest first. */
    List<Line> header() {
        return header;
    }

    /** The title's own line, if the page shows it. */
    List<Line> title() {
        return page.title().leaf() >= 0 ? List.of(line(title, 0)) : List.of();
    }

    /** The opening of the text, where press releases and agencies put a date or a name. */
    List<Line> opening() {
        List<Line> lines = new ArrayList<>();
        for (int i = title + 1; i < headerEnd && lines.size() < MOST_PARAGRAPHS_IN_HEADER; i++) {
            if (!isShort(i) && page.leaf(i).kind() == Leaf.Kind.PARAGRAPH && isOwn(i)) {
                lines.add(line(i, i - title));
            }
        }
        return lines;
    }

    /** The short lines further down. Ask {@link #isOwn(Line)} before taking anything from one. */
    List<Line> below() {
        if (below == null) {
            below = readBelow();
        }
        return below;
    }

    private List<Line> readBelow() {
        List<Line> lines = new ArrayList<>();
        for (int i = headerEnd; i < page.size() && lines.size() < MOST_OTHER_LINES; i++) {
            if (isShort(i) && page.textLength(i) > 0 && isInContent(i)) {
                lines.add(line(i, i - title));
            }
        }
        return lines;
    }

    boolean isOwn(Line line) {
        return !others.hold(line.element(), false);
    }

    private boolean isOwn(int index) {
        return isInContent(index) && !others.hold(page.leaf(index).origin().element(), true);
    }

    /** The elements that give this property of the page's own item, seen or not. */
    List<Integer> microdata(String property) {
        return properties.stream()
                .filter(node -> dom.attribute(node, "itemprop").contains(property))
                .limit(MOST_PROPERTIES)
                .filter(node -> !others.hold(node, false) && !isOfOtherItem(node))
                .toList();
    }

    /** An item that does not hold the title is the page's only if nothing else on the page is of its type. */
    private boolean isOfOtherItem(int node) {
        int item = dom.closest(dom.parent(node), LEVELS_TO_ARTICLE, at -> dom.has(at, "itemscope"));
        if (item < 0 || dom.contains(item, titleNode)) {
            return false;
        }
        String type = dom.attribute(item, "itemtype");
        return dom.find(0, at -> at != item && dom.has(at, "itemscope") && type.equals(dom.attribute(at, "itemtype")))
                >= 0;
    }

    /** The first element in the line, or closely around it, that passes the test; -1 if there is none. */
    int element(Line line, IntPredicate test) {
        Leaf.Origin origin = line.leaf().origin();
        int start = origin.first();
        // The elements that open before the line's first word are in it too.
        while (dom.parent(start) > origin.element()) {
            start = dom.parent(start);
        }
        for (int node = start; node <= origin.last(); node++) {
            if (dom.tag(node) != Tag.TEXT && test.test(node)) {
                return node;
            }
        }
        return dom.closest(origin.element(), LEVELS_TO_NAME, at -> !dom.contains(at, titleNode) && test.test(at));
    }

    /** The words that are left in an element, written as those of a {@link Line}. */
    String text(int element) {
        return text(element, dom.end(element) - 1);
    }

    static boolean isAuthorLink(Dom dom, int node) {
        return dom.tag(node) == Tag.A
                && (dom.attribute(node, "rel").contains("author") || AUTHOR_PATH.isIn(dom.attribute(node, "href")));
    }

    /** A post's own footer or aside is part of it. */
    private boolean isInContent(int index) {
        return page.region(index) == Region.CONTENT
                || isInArticle(page.leaf(index).origin().element());
    }

    /** Whether the element is in the {@code article} that holds the title. */
    boolean isInArticle(int element) {
        return article >= 0 && dom.contains(article, element);
    }

    private boolean isPlainLine(int index) {
        return index < page.size() && !page.leaf(index).isHeading() && !page.isMostlyLinks(index);
    }

    private boolean isShort(int index) {
        Leaf leaf = page.leaf(index);
        return page.textLength(index) <= LONGEST_LINE
                && leaf.origin().first() >= 0
                && leaf.kind() != Leaf.Kind.CODE
                && dom.tag(leaf.origin().element()) != Tag.SVG
                && !leaf.isNote();
    }

    private Line line(int index, int distance) {
        Leaf leaf = page.leaf(index);
        return new Line(
                leaf, text(Math.max(0, leaf.origin().first()), leaf.origin().last()), distance);
    }

    private String text(int first, int last) {
        StringBuilder text = new StringBuilder();
        int end = Math.min(last, first + MOST_NODES_OF_LINE);
        for (int node = first; node <= end && text.length() < 2 * LONGEST_LINE; node++) {
            if (dom.tag(node) == Tag.TEXT && page.remaining().hasText(node)) {
                String source = dom.tree().text(node);
                String words = Texts.collapse(source.substring(0, Math.min(source.length(), 8 * LONGEST_LINE)));
                if (!words.isEmpty()) {
                    text.append(text.isEmpty() ? "" : EDGE).append(words);
                }
            }
        }
        return text.toString();
    }
}
