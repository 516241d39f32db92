package dev.mdb.compiler.internal.metadata;

import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Hint;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.page.Page;
import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which elements belong to a quotation, a comment or a teaser, whose names and dates are not the page's. */
final class OtherVoices {
    private static final WordSearch VOICE = WordList.OTHER_VOICE_NAMES.search();
    private static final WordSearch TEASER = WordList.TEASER_NAMES.search();
    private static final Pattern TOPIC_CLASS = Pattern.compile("(?:category|tag)-\\S*");
    private static final Pattern QUOTED = Pattern.compile("(?s)[\"“„«»].*[\"”“«»]");
    private static final Set<String> OTHERS_TYPES = WordList.OTHERS_SCHEMA_TYPES.set();
    private static final int MOST_TEXT_OF_CARD = 600;
    private static final int MOST_NODES_OF_CARD = 200;
    private static final int SHORTEST_LINKED_HEADLINE = 20;
    private static final int SHORTEST_QUOTATION = 20;
    private static final int MOST_LEVELS = 40;

    private final Page page;
    private final Dom dom;
    private final int title;
    private final BitSet judged = new BitSet();
    private final BitSet foreign = new BitSet();
    private final BitSet namedTeaser = new BitSet();

    /** Nothing that holds the node of the page's title is another's. */
    OtherVoices(Page page, int title) {
        this.page = page;
        this.dom = page.dom();
        this.title = title;
    }

    /**
     * Whether the element is in one.
     *
     * @param besideTitle whether it is in the page's own header, which sites also call a teaser
     */
    boolean hold(int element, boolean besideTitle) {
        if (dom.isInFrame(element)) {
            return true;
        }
        for (int at = element, left = MOST_LEVELS; left > 0 && !dom.contains(at, title); at = dom.parent(at), left--) {
            judge(at);
            if (foreign.get(at) || (!besideTitle && namedTeaser.get(at))) {
                return true;
            }
        }
        return false;
    }

    private void judge(int element) {
        if (judged.get(element)) {
            return;
        }
        judged.set(element);
        String names = Texts.lower(
                dom.classes(element).source() + " " + dom.id(element).source());
        // Blogs put a post's topics among its classes.
        String own = names.contains("category-") || names.contains("tag-")
                ? TOPIC_CLASS.matcher(names).replaceAll("")
                : names;
        String type = dom.attribute(element, "itemtype");
        namedTeaser.set(element, TEASER.isIn(own));
        foreign.set(
                element,
                dom.tag(element) == Tag.BLOCKQUOTE
                        || dom.tag(element) == Tag.FIGCAPTION
                        || OTHERS_TYPES.contains(type.substring(type.lastIndexOf('/') + 1))
                        || VOICE.isIn(own)
                        || isCard(element));
    }

    /** A small box around a quotation, or around a headline that leads to another page. */
    private boolean isCard(int element) {
        if (dom.end(element) - element > MOST_NODES_OF_CARD
                || (page.remaining().textLength(element) > MOST_TEXT_OF_CARD && dom.role(element) != Role.ARTICLE)) {
            return false;
        }
        return dom.find(element, at -> isQuotation(at) || isLinkedHeadline(at)) >= 0;
    }

    private boolean isQuotation(int node) {
        if (dom.tag(node) != Tag.TEXT || page.remaining().textLength(node) < SHORTEST_QUOTATION) {
            return dom.tag(node) == Tag.BLOCKQUOTE;
        }
        return QUOTED.matcher(dom.tree().text(node).strip()).matches();
    }

    private boolean isLinkedHeadline(int node) {
        if (dom.headingLevel(node) == 0
                || page.remaining().textLength(node) < SHORTEST_LINKED_HEADLINE
                || dom.suggests(node, Hint.BYLINE)) {
            return false;
        }
        int link = dom.find(node, at -> dom.tag(at) == Tag.A);
        link = link >= 0 ? link : dom.closest(node, MOST_LEVELS, at -> dom.tag(at) == Tag.A);
        return link >= 0
                && page.remaining().isMostlyLinks(node)
                && dom.fragment(link) == null
                && !Bylines.isAuthorLink(dom, link)
                && !dom.url().equals(dom.resolve(link, dom.attribute(link, "href")));
    }
}
