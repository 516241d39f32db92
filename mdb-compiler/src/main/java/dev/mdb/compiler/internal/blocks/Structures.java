package dev.mdb.compiler.internal.blocks;

import dev.mdb.compiler.internal.dom.Dom;
import dev.mdb.compiler.internal.dom.Hint;
import dev.mdb.compiler.internal.dom.Ledger;
import dev.mdb.compiler.internal.dom.Look;
import dev.mdb.compiler.internal.dom.Role;
import dev.mdb.compiler.internal.dom.Tag;

/** Tells real tables, lists and code blocks from the same markup used for layout. */
final class Structures {
    private static final int LONGEST_HEADERLESS_CELL = 500;
    private static final int LONGEST_CELL = 4_000;

    private final Dom dom;
    private final Ledger ledger;
    // Running counts, so that "is there one inside?" costs the same for any subtree.
    private final int[] headingsBefore;
    private final int[] tablesBefore;
    private final int[] codeBefore;
    private final int[] articlesBefore;

    Structures(Dom dom, Ledger ledger) {
        this.dom = dom;
        this.ledger = ledger;
        int size = dom.size();
        headingsBefore = new int[size + 1];
        tablesBefore = new int[size + 1];
        codeBefore = new int[size + 1];
        articlesBefore = new int[size + 1];
        for (int node = 0; node < size; node++) {
            Tag tag = ledger.isDropped(node) ? Tag.TEXT : dom.tag(node);
            headingsBefore[node + 1] = headingsBefore[node] + (tag.headingLevel() > 0 ? 1 : 0);
            tablesBefore[node + 1] = tablesBefore[node] + (tag == Tag.TABLE ? 1 : 0);
            codeBefore[node + 1] = codeBefore[node] + (tag == Tag.PRE ? 1 : 0);
            articlesBefore[node + 1] = articlesBefore[node] + (tag == Tag.ARTICLE ? 1 : 0);
        }
    }

    /** Whether the element keeps its meaning however it is displayed. */
    boolean isStructural(int node) {
        return switch (dom.tag(node)) {
            case H1,
                    H2,
                    H3,
                    H4,
                    H5,
                    H6,
                    BLOCKQUOTE,
                    TABLE,
                    THEAD,
                    TBODY,
                    TFOOT,
                    TR,
                    TD,
                    TH,
                    CAPTION,
                    DT,
                    DD,
                    FIGCAPTION,
                    IFRAME -> true;
            case UL, OL, MENU, LI -> dom.isBlock(node) || !isInSentence(node);
            default ->
                switch (dom.role(node)) {
                    case HEADING, TABLE, ROW, CELL, COLUMN_HEADER, LIST, LIST_ITEM -> true;
                    default -> false;
                };
        };
    }

    /** An inline list that runs on within a line of text. */
    private boolean isInSentence(int node) {
        int list = dom.tag(node) == Tag.LI ? dom.parent(node) : node;
        return dom.look(list).display == Look.Display.INLINE;
    }

    boolean isCodeBlock(int node) {
        Look look = dom.look(node);
        return switch (dom.tag(node)) {
            // Some highlighters give each line its own pre, and some pages put a whole article in one.
            case PRE -> !holds(headingsBefore, node);
            case CODE ->
                look.spacing == Look.Spacing.KEPT
                        && (dom.isBlock(node) || ledger.weight(node) == ledger.weight(dom.parent(node)))
                        && (dom.isBlock(node) || dom.sourceText(node).strip().contains("\n"));
            case DIV ->
                (look.monospace
                                && look.spacing == Look.Spacing.KEPT
                                && !holds(codeBefore, node)
                                && !holds(headingsBefore, node))
                        || isRunOfPres(node);
            case TABLE -> isCodeListing(node);
            default -> false;
        };
    }

    private boolean isRunOfPres(int node) {
        return dom.classes(node).source().contains("CodeMirror-code") && holds(codeBefore, node);
    }

    /** A table with a line number and a line of code in each row. */
    private boolean isCodeListing(int table) {
        if (holds(tablesBefore, table)) {
            return false;
        }
        int cell = dom.find(table, at -> dom.tag(at) == Tag.TD || dom.tag(at) == Tag.TH);
        return cell >= 0
                && dom.tag(cell) == Tag.TD
                && dom.suggests(cell, Hint.LINE_NUMBER)
                && dom.nextElement(cell) >= 0
                && dom.sourceText(cell).chars().noneMatch(Character::isLetter)
                && !holds(codeBefore, table)
                && (dom.look(dom.nextElement(cell)).monospace
                        || dom.classes(dom.nextElement(cell)).has("code"));
    }

    /** Posts and cards are often list items, but indenting whole sections under a bullet helps no reader. */
    boolean isLayoutList(int list) {
        boolean unmarked = dom.tag(list) != Tag.OL || dom.look(list).noMarker;
        return holds(articlesBefore, list) || (unmarked && holds(headingsBefore, list));
    }

    boolean isDataTable(int table) {
        if (dom.role(table) == Role.PRESENTATION) {
            return false;
        }
        Survey survey = survey(table);
        if (survey.rows == 0 || survey.longestCell > LONGEST_CELL || holds(articlesBefore, table)) {
            return false;
        }
        if (survey.headers > 0 || (dom.tag(table) != Tag.TABLE && dom.has(table, "role"))) {
            return survey.filledRows > 0
                    || (survey.rows > 1
                            && !holds(tablesBefore, table)
                            && !holds(codeBefore, table)
                            && survey.longestCell <= LONGEST_HEADERLESS_CELL);
        }
        boolean holdsBlocks = holds(tablesBefore, table) || holds(codeBefore, table) || holds(headingsBefore, table);
        return !holdsBlocks
                && survey.rows > 1
                && survey.longestCell <= LONGEST_HEADERLESS_CELL
                && 5 * survey.filledRows >= 3 * survey.rows
                && !(survey.rows >= 5 && 4 * survey.headlineRows >= 3 * survey.rows)
                && !survey.hasMenu;
    }

    /** Counts over a table's own rows; those of a table inside it are not its own. */
    private static final class Survey {
        int rows;
        /** Rows with something in at least two cells. */
        int filledRows;
        /** Rows that are mostly one long link: a list of stories. */
        int headlineRows;

        int headers;
        int longestCell;
        boolean hasMenu;
    }

    private Survey survey(int table) {
        Survey survey = new Survey();
        int node = table + 1;
        while (node < dom.end(table)) {
            boolean row = dom.tag(node) == Tag.TR || dom.role(node) == Role.ROW;
            if (row && !ledger.isDropped(node)) {
                surveyRow(node, survey);
            }
            survey.headers += dom.tag(node) == Tag.THEAD || dom.tag(node) == Tag.CAPTION ? 1 : 0;
            node = row || dom.tag(node) == Tag.TABLE ? dom.end(node) : node + 1;
        }
        return survey;
    }

    private void surveyRow(int row, Survey survey) {
        int filled = 0;
        int longestLink = 0;
        int node = row + 1;
        while (node < dom.end(row)) {
            boolean cell = OpenTable.isCell(dom, node);
            int weight = ledger.weight(node);
            if (cell && !ledger.isDropped(node)) {
                filled += weight > 0 ? 1 : 0;
                survey.headers += dom.role(node) == Role.COLUMN_HEADER && weight > 0 ? 1 : 0;
                survey.longestCell = Math.max(survey.longestCell, weight);
                longestLink = Math.max(longestLink, ledger.linkWeight(node));
                survey.hasMenu |= weight > 80
                        && ledger.linkWeight(node) > 0.9 * weight
                        && dom.find(node, at -> dom.tag(at) == Tag.BR || dom.tag(at) == Tag.LI) >= 0;
            }
            node = cell || dom.tag(node) == Tag.TABLE ? dom.end(node) : node + 1;
        }
        survey.rows += filled > 0 ? 1 : 0;
        survey.filledRows += filled > 1 ? 1 : 0;
        survey.headlineRows += longestLink >= 20 && 2 * longestLink > ledger.weight(row) ? 1 : 0;
    }

    private boolean holds(int[] before, int node) {
        return before[dom.end(node)] > before[node + 1];
    }
}
