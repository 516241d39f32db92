package dev.mdb.compiler.internal.page;

import static dev.mdb.compiler.internal.page.DeclaredTitle.NEAR_IDENTICAL;

import dev.mdb.compiler.internal.content.Leaf;
import dev.mdb.compiler.internal.data.WordList;
import dev.mdb.compiler.internal.data.WordSearch;
import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Share;
import dev.mdb.compiler.internal.dom.Tag;
import dev.mdb.compiler.internal.dom.Urls;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Chooses the block that shows a page's title. */
final class TitleBlocks {
    private static final WordSearch BANNER_NAME = WordList.BANNER_NAMES.search("(?i)(?:^| )", "(?: |$)");
    private static final WordSearch TITLE_NAME = WordList.TITLE_NAMES.search("(?i)", "");

    private static final int MOST_TOP_HEADINGS = 3;
    private static final int DEEPEST_LEVEL = 3;
    private static final int MOST_HEADINGS = 300;
    private static final int LONGEST_PLAIN_TITLE = 200;
    private static final int SHORTEST_PROSE = 80;
    private static final int MOST_PROSE_ABOVE_TITLE = 600;
    private static final int FEWEST_WORDS_OF_HEADLINE = 3;
    private static final int LEVELS_TO_HEADER = 6;
    private static final int LEVELS_TO_LANDMARK = 40;
    // Below this likeness, a heading shares a word with the title only by chance.
    private static final double UNRELATED = 0.4;
    // A heading's score is its likeness to the declared title, from 0 to 1, with the bonuses and penalties below.
    private static final double LEAST_SCORE = 0.5;
    private static final double LEAD_OVER_EARLIER_HEADING = 0.15;
    private static final double TOP_LEVEL_BONUS = 0.4;
    private static final double CONTENT_BONUS = 0.3;
    private static final double BANNER_PENALTY = 0.9;
    private static final double SECOND_TOP_LEVEL_PENALTY = 0.3;
    private static final double LOWER_LEVEL_PENALTY = 0.15;
    private static final double LOWER_LEVEL_OUTSIDE_CONTENT_PENALTY = 0.4;
    private static final double FIRST_HEADING_BONUS = 0.1;

    /**
     * A heading that could be the title.
     *
     * @param proseAbove the length of the content's paragraphs before it
     */
    private record Heading(int index, Leaf leaf, Set<String> terms, double likeness, boolean content, int proseAbove) {
        int element() {
            return leaf.origin().element();
        }

        boolean isTop() {
            return leaf.level() == 1;
        }

        boolean saysTitle() {
            return likeness >= NEAR_IDENTICAL;
        }
    }

    private final Dom dom;
    private final DeclaredTitle declared;
    private final List<Leaf> leaves;
    private final Region[] regions;
    private final List<Heading> headings = new ArrayList<>();
    private final int prose;

    TitleBlocks(Dom dom, DeclaredTitle declared, List<Leaf> leaves, Region[] regions) {
        this.dom = dom;
        this.declared = declared;
        this.leaves = leaves;
        this.regions = regions;
        int above = 0;
        for (int i = 0; i < leaves.size(); i++) {
            Leaf leaf = leaves.get(i);
            boolean content = regions[i] == Region.CONTENT;
            if (!leaf.isHeading()) {
                above += content && isProse(leaf) ? leaf.summary().length() : 0;
            } else if ((leaf.level() == 1 || (leaf.level() <= DEEPEST_LEVEL && headings.size() < MOST_HEADINGS))
                    && isOwn(leaf)) {
                Set<String> terms = DeclaredTitle.terms(leaf.text());
                headings.add(new Heading(i, leaf, terms, declared.likeness(terms), content, above));
            }
        }
        prose = above;
    }

    /** The index of the leaf, or -1. */
    int best() {
        Heading best = null;
        double bestScore = LEAST_SCORE;
        boolean first = true;
        int topHeadings = 0;
        for (Heading heading : headings) {
            // Where every section has an h1, a late one that shares a word with the title is still only a section.
            topHeadings += heading.content() && heading.isTop() ? 1 : 0;
            if (!heading.saysTitle() && (isLate(heading) || (best != null && topHeadings > MOST_TOP_HEADINGS))) {
                continue;
            }
            boolean banner = (heading.isTop() || heading.likeness() > 0) && isBanner(heading);
            double score = score(heading, first) - (banner ? BANNER_PENALTY : 0);
            if (best != null && best.content() && best.isTop() && heading.isTop()) {
                score -= SECOND_TOP_LEVEL_PENALTY;
            }
            if (best == null
                    ? score > bestScore
                    : score > bestScore + LEAD_OVER_EARLIER_HEADING || (!banner && isUnderLabel(heading, best))) {
                best = heading;
                bestScore = score;
            }
            first &= banner || !heading.content();
        }
        if (best != null && best.likeness() >= UNRELATED) {
            return best.index();
        }
        int line = plainLine(best == null ? leaves.size() : best.index(), best != null);
        return line >= 0 ? line : best != null ? best.index() : headlineInHeader();
    }

    /** A lower heading must be near enough the title itself. */
    private static double score(Heading heading, boolean first) {
        if (heading.isTop()) {
            return heading.likeness() + TOP_LEVEL_BONUS + (heading.content() ? CONTENT_BONUS : 0);
        }
        return heading.likeness()
                - (heading.content() ? LOWER_LEVEL_PENALTY : LOWER_LEVEL_OUTSIDE_CONTENT_PENALTY)
                + (first ? FIRST_HEADING_BONUS : 0);
    }

    /** Whether the earlier heading only names the part of the site, such as "News", that this one is in. */
    private static boolean isUnderLabel(Heading heading, Heading earlier) {
        return heading.content()
                && heading.saysTitle()
                && earlier.likeness() < UNRELATED
                && heading.proseAbove() == earlier.proseAbove()
                && heading.terms().size() > earlier.terms().size();
    }

    /** Below much of the text, a heading that is unlike the title opens a section or an appeal. */
    private boolean isLate(Heading heading) {
        return heading.likeness() < UNRELATED
                && heading.proseAbove() > MOST_PROSE_ABOVE_TITLE
                && Share.over(heading.proseAbove(), prose, Share.THIRD);
    }

    /** Whether the heading names the site or the book. */
    private boolean isBanner(Heading heading) {
        return declared.isSiteName(heading.leaf().text())
                || heading.leaf().links().stream()
                        .anyMatch(link ->
                                Urls.path(link.url()).equals("/") && link.url().endsWith("/"))
                || (!heading.saysTitle() && isNamed(heading.element(), BANNER_NAME))
                || isSitesPartOfTitle(heading);
    }

    /** "Page - Site" and "Site - Page" look alike, but the site's name is shown first, and outside the content. */
    private boolean isSitesPartOfTitle(Heading heading) {
        boolean last = declared.isLastPart(heading.terms());
        if (!last && !declared.isBeforeLastPart(heading.terms())) {
            return false;
        }
        boolean outside = !isInMain(heading);
        if (last && outside && (!heading.content() || dom.first(Tag.MAIN) > 0)) {
            return true;
        }
        return headings.stream()
                .limit(MOST_HEADINGS)
                .filter(later -> later.index() > heading.index() && later.content())
                .filter(later -> later.proseAbove() - heading.proseAbove() <= MOST_PROSE_ABOVE_TITLE)
                .anyMatch(later -> last
                        ? declared.isBeforeLastPart(later.terms())
                        : outside && declared.isLastPart(later.terms()) && later.isTop() && isInMain(later));
    }

    private boolean isInMain(Heading heading) {
        return dom.closest(
                        heading.element(),
                        LEVELS_TO_LANDMARK,
                        at -> dom.role(at) == Role.MAIN || dom.role(at) == Role.ARTICLE)
                >= 0;
    }

    /**
     * Generators and old pages show the title in a line that is no heading, or a very low one.
     *
     * @param contested whether a heading would be taken instead, so that the line needs to be named as a title
     */
    private int plainLine(int end, boolean contested) {
        int above = 0;
        for (int i = 0; i < end && above <= MOST_PROSE_ABOVE_TITLE; i++) {
            Leaf leaf = leaves.get(i);
            if (regions[i] != Region.CONTENT) {
                continue;
            }
            if ((leaf.isHeading() || (leaf.kind() == Leaf.Kind.PARAGRAPH && !leaf.hasLinks()))
                    && leaf.container() == null
                    && leaf.summary().length() <= LONGEST_PLAIN_TITLE
                    && isOwn(leaf)
                    && ((leaf.isHeading() && !contested)
                            || isNamed(leaf.origin().element(), TITLE_NAME))
                    && declared.likeness(DeclaredTitle.terms(leaf.text())) >= NEAR_IDENTICAL
                    && !declared.isSiteName(leaf.text())) {
                return i;
            }
            above += isProse(leaf) ? leaf.summary().length() : 0;
        }
        return -1;
    }

    /** A header with a headline and no menu introduces this page, even where the declared title is only the site's. */
    private int headlineInHeader() {
        for (Heading heading : headings) {
            int header = heading.isTop() && heading.proseAbove() == 0
                    ? dom.closest(heading.element(), LEVELS_TO_HEADER, at -> dom.role(at) == Role.BANNER)
                    : -1;
            if (header >= 0
                    && heading.terms().size() >= FEWEST_WORDS_OF_HEADLINE
                    && !heading.leaf().hasLinks()
                    && !isBanner(heading)
                    && dom.find(header, at -> dom.role(at) == Role.NAVIGATION) < 0) {
                return heading.index();
            }
        }
        return -1;
    }

    /** Whether the page says it itself, rather than in a note, a frame or a quotation. */
    private boolean isOwn(Leaf leaf) {
        int element = leaf.origin().element();
        return !leaf.isNote()
                && !dom.isInFrame(element)
                && !leaf.text().isEmpty()
                && (leaf.container() == null
                        || dom.closest(element, LEVELS_TO_HEADER, at -> dom.tag(at) == Tag.BLOCKQUOTE) < 0);
    }

    private boolean isNamed(int element, WordSearch name) {
        return name.isIn(dom.classes(element).source())
                || name.isIn(dom.id(element).source());
    }

    private static boolean isProse(Leaf leaf) {
        return leaf.kind() == Leaf.Kind.PARAGRAPH
                && leaf.summary().length() >= SHORTEST_PROSE
                && leaf.summary().links() * SHORTEST_PROSE < leaf.summary().length();
    }
}
