package dev.mdb.compiler.internal.dom;

import java.util.Locale;

/** What an element is for, from its ARIA role or else its tag. */
public enum Role {
    NONE,
    MAIN,
    ARTICLE,
    NAVIGATION,
    BANNER,
    COMPLEMENTARY,
    CONTENTINFO,
    SEARCH,
    DIALOG,
    MENU,
    TOOLTIP,
    BUTTON,
    TAB,
    TABPANEL,
    HEADING,
    PRESENTATION,
    TABLE,
    ROW,
    CELL,
    COLUMN_HEADER,
    LIST,
    LIST_ITEM,
    NOTE_REFERENCE,
    BACKLINK;

    static Role of(Tag tag, String aria) {
        Role stated = aria.isEmpty() ? NONE : stated(aria.strip().toLowerCase(Locale.ROOT));
        return stated != NONE ? stated : implied(tag);
    }

    private static Role stated(String aria) {
        return switch (aria) {
            case "main" -> MAIN;
            case "article" -> ARTICLE;
            case "navigation" -> NAVIGATION;
            case "banner" -> BANNER;
            case "complementary" -> COMPLEMENTARY;
            case "contentinfo" -> CONTENTINFO;
            case "search" -> SEARCH;
            case "dialog", "alertdialog" -> DIALOG;
            case "menu", "menubar", "listbox" -> MENU;
            case "tooltip" -> TOOLTIP;
            case "button" -> BUTTON;
            case "tab" -> TAB;
            case "tabpanel" -> TABPANEL;
            case "heading" -> HEADING;
            case "presentation", "none" -> PRESENTATION;
            case "table", "grid", "treegrid" -> TABLE;
            case "row" -> ROW;
            case "cell", "gridcell", "rowheader" -> CELL;
            case "columnheader" -> COLUMN_HEADER;
            case "list" -> LIST;
            case "listitem" -> LIST_ITEM;
            case "doc-noteref" -> NOTE_REFERENCE;
            case "doc-backlink" -> BACKLINK;
            default -> NONE;
        };
    }

    private static Role implied(Tag tag) {
        return switch (tag) {
            case MAIN -> MAIN;
            case ARTICLE -> ARTICLE;
            case NAV -> NAVIGATION;
            case HEADER -> BANNER;
            case ASIDE -> COMPLEMENTARY;
            case FOOTER -> CONTENTINFO;
            case SEARCH -> SEARCH;
            case DIALOG -> DIALOG;
            case BUTTON -> BUTTON;
            case TABLE -> TABLE;
            case TR -> ROW;
            case TD -> CELL;
            case TH -> COLUMN_HEADER;
            default -> NONE;
        };
    }
}
