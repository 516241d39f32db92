package dev.mdb.compiler.internal.shape;

import dev.mdb.Omission;
import dev.mdb.compiler.internal.content.Container;
import dev.mdb.compiler.internal.content.Leaf;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Texts;
import dev.mdb.compiler.internal.dom.Urls;
import dev.mdb.compiler.internal.page.Page;
import dev.mdb.compiler.internal.page.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What the structure of a short page says about it being a wall, in any language. */
final class WallSigns {
    private static final WordSearch CHALLENGE = WordList.CHALLENGE_NAMES.search();
    private static final WordSearch BACKGROUND_CHECK = WordList.BACKGROUND_CHECK_NAMES.search();
    private static final WordSearch PAYWALL = WordList.PAYWALL_NAMES.search();
    private static final WordSearch OFFER = WordList.SUBSCRIPTION_PATHS.search();
    private static final Pattern LOGIN_PATH = WordList.LOGIN_PATHS.pattern("(?i)/", "(?:[/.]|$)");
    private static final String LONG_ID = "(?<![\\w.-])(?=[a-f.-]{0,40}\\d)[\\da-f][\\da-f.-]{15,80}";
    private static final Pattern REFERENCE = Pattern.compile(LONG_ID);
    private static final Pattern FIREWALL_REFERENCE = WordList.FIREWALL_LABELS.pattern("", "\\W{1,4}" + LONG_ID);
    private static final Pattern IP_ADDRESS = Pattern.compile("(?<![\\w.])\\d{1,3}(?:\\.\\d{1,3}){3}(?!\\.?\\w)");
    private static final Set<String> TYPED = Set.of("text", "email", "tel", "number", "url", "date", "file");
    private static final Set<String> SEARCH_FIELDS = Set.of("q", "query", "search");

    // A firewall's own page links to its terms and its help, and has none of the site's menus.
    private static final int MOST_LINKS_OF_BARE_PAGE = 6;
    private static final int MOST_FIELDS_OF_LOGIN = 2;
    private static final int SHORTEST_SENTENCE = 60;
    private static final int LEAST_SECTIONS = 2;
    private static final int MOST_LEVELS = 30;
    private static final int MOST_NODES_OF_GATE = 300;

    private final Page page;
    private final Dom dom;
    private final List<Integer> passwords = new ArrayList<>();
    private int links;
    private int fields;
    private boolean widget;
    private boolean checkBox;
    private boolean gate;

    WallSigns(Page page) {
        this.page = page;
        dom = page.dom();
        for (int node = 1; node < dom.size(); node++) {
            Tag tag = dom.tag(node);
            if (tag != Tag.TEXT && !tag.isNeverShown() && page.remaining().reason(node) != Omission.Reason.HIDDEN) {
                read(node, tag);
            }
        }
    }

    private void read(int node, Tag tag) {
        String names = names(node);
        boolean challenge = tag != Tag.A && tag != Tag.BODY && dom.headingLevel(node) == 0 && CHALLENGE.isIn(names);
        widget = widget || (challenge && !isBackgroundCheck(node));
        gate = gate || (PAYWALL.isIn(names) && holdsOffer(node));
        links += tag == Tag.A && dom.has(node, "href") && !dom.isInFrame(node) ? 1 : 0;
        if (tag == Tag.INPUT && dom.inputType(node).equals("password")) {
            passwords.add(node);
        } else if (tag == Tag.INPUT && dom.inputType(node).equals("checkbox")) {
            checkBox = true;
        } else if (tag == Tag.TEXTAREA || (tag == Tag.INPUT && TYPED.contains(dom.inputType(node)))) {
            fields += challenge || dom.isInFrame(node) || isSearchBox(node) ? 0 : 1;
        }
    }

    /** A site keeps that in its header on every page, and no test for robots guards it. */
    private boolean isSearchBox(int node) {
        return SEARCH_FIELDS.contains(dom.attribute(node, "name"));
    }

    /** Sites score their visitors on every page, with a badge in a corner and nothing to solve. */
    private boolean isBackgroundCheck(int node) {
        return dom.attribute(node, "data-size").equals("invisible")
                || dom.closest(node, MOST_LEVELS, at -> BACKGROUND_CHECK.isIn(names(at))) >= 0;
    }

    private String names(int node) {
        String address = dom.tag(node) == Tag.IFRAME ? dom.attribute(node, "src") : dom.attribute(node, "action");
        return Texts.lower(String.join(
                " ", dom.classes(node).source(), dom.id(node).source(), dom.attribute(node, "name"), address));
    }

    /** Sites give that name to the paid text, and to the whole page, too. */
    private boolean holdsOffer(int node) {
        int title = page.title().leaf();
        return dom.end(node) - node <= MOST_NODES_OF_GATE
                && (title < 0 || !dom.contains(node, page.leaf(title).origin().element()))
                && dom.find(
                                node,
                                at -> page.remaining().reason(at) != Omission.Reason.HIDDEN
                                        && dom.tag(at) == Tag.A
                                        && OFFER.isIn(Texts.lower(dom.attribute(at, "href"))))
                        >= 0;
    }

    /** Whether it lacks the menus and the footer of a site. */
    boolean isBare() {
        return links <= MOST_LINKS_OF_BARE_PAGE;
    }

    /** Whether it has a test for robots that guards no form of the site's own. */
    boolean hasChallenge() {
        return fields == 0 && passwords.isEmpty() && (widget || (checkBox && isHeadedByHost()));
    }

    /** Whether it shows the number that a firewall gives to a request that it stopped. */
    boolean hasReference() {
        String text = Texts.lower(page.remaining().text(0));
        return FIREWALL_REFERENCE.matcher(text).find()
                || (REFERENCE.matcher(text).find()
                        && (isHeadedByHost() || IP_ADDRESS.matcher(text).find()));
    }

    /** A firewall knows nothing of the site but its host. */
    private boolean isHeadedByHost() {
        String host = Urls.host(dom.url());
        return page.leaves().stream()
                .anyMatch(leaf -> leaf.isHeading() && leaf.text().equalsIgnoreCase(host));
    }

    boolean hasPassword() {
        return !passwords.isEmpty();
    }

    boolean hasLoginAddress() {
        return LOGIN_PATH.matcher(Urls.path(dom.url())).find();
    }

    /** Whether a name and a password are all that it asks for, and it has no sentence to read outside that form. */
    boolean isOnlyLoginForm() {
        if (passwords.size() != 1 || fields > MOST_FIELDS_OF_LOGIN) {
            return false;
        }
        int password = passwords.get(0);
        int form = dom.closest(password, MOST_LEVELS, at -> dom.tag(at) == Tag.FORM);
        if (form < 0 || dom.closest(password, MOST_LEVELS, this::isBesideContent) >= 0) {
            return false;
        }
        for (int i = 0; i < page.size(); i++) {
            Leaf leaf = page.leaf(i);
            boolean toRead = page.textLength(i) >= SHORTEST_SENTENCE || leaf.kind() == Leaf.Kind.TABLE;
            if (toRead
                    && page.region(i) == Region.CONTENT
                    && !dom.contains(form, leaf.origin().element())) {
                return false;
            }
        }
        return true;
    }

    private boolean isBesideContent(int node) {
        Role role = dom.role(node);
        return role == Role.NAVIGATION || role == Role.BANNER || role == Role.COMPLEMENTARY || role == Role.CONTENTINFO;
    }

    /** Whether the page declares that it is not free. */
    boolean isDeclaredPaid() {
        return page.head().linkedData().isPaywalled()
                || page.head().meta("article:content_tier").equals("locked");
    }

    /** Whether a box that is named as a paywall leads to a subscription. */
    boolean hasGate() {
        return gate;
    }

    /** Whether it is declared as an article, or has code. */
    boolean isPublication() {
        return page.head().declaresArticle() || page.leaves().stream().anyMatch(leaf -> leaf.kind() == Leaf.Kind.CODE);
    }

    /** Whether it has steps or sections, as a page that explains something does. */
    boolean explains() {
        int sections = 0;
        for (int i = 0; i < page.size(); i++) {
            Leaf leaf = page.leaf(i);
            if (page.region(i) == Region.CONTENT && page.isMostlyUnlinked(i)) {
                if (leaf.container() != null && leaf.container().kind() == Container.Kind.NUMBERED) {
                    return true;
                }
                sections += leaf.isHeading() && i != page.title().leaf() ? 1 : 0;
            }
        }
        return sections >= LEAST_SECTIONS;
    }
}
