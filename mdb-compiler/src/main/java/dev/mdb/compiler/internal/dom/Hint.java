package dev.mdb.compiler.internal.dom;

/** What the words of a class or id suggest. A hint alone never hides or drops anything. */
@SuppressWarnings("EnumOrdinal") // The numbers never leave one run.
public enum Hint {
    NAVIGATION("nav navbar navigation menu menubar breadcrumb breadcrumbs topbar masthead megamenu submenu"),
    SIDEBAR("sidebar sphinxsidebar aside rail toc"),
    FOOTER("footer colophon"),
    POPUP("modal dropdown tooltip popup popover drawer flyout offcanvas lightbox"),
    CONSENT("cookie cookies consent gdpr onetrust cookiebot qc-cmp cmpbox didomi ccpa"),
    PANEL(
            "accordion collapse collapsible tabpanel pane tabs tabbed faq spoiler toggle expandable tab-content tab-panel"),
    CAROUSEL("carousel slider slides swiper slick splide flickity gallery marquee"),
    REVEAL("aos reveal fade fadein animate animated animation wow appear"),
    ICON("icon icons avatar gravatar emoji smilie smiley favicon spinner"),
    LINE_NUMBER(
            "lineno linenos linenumber linenodiv gutter ln lnt line-no line-num line-nums line-number line-numbers blob-num"),
    COPY_BUTTON("copybutton copybtn copy-button copy-btn"),
    PERMALINK("headerlink permalink anchorjs editsection"),
    FOOTNOTE("footnote footnotes fn fnref noteref endnote reference citation"),
    BYLINE("author byline"),
    PAGINATION("pagination pager paging pagenav paginator"),
    SCREEN_READER("visuallyhidden visually-hidden sr-only screen-reader"),
    FORMULA("katex mathjax math-jax math-element"),
    TEX("math tex latex equation");

    private static final int SLOT_BITS = 10;
    /** An open hash table of words, each followed by its hint's bit. */
    private static final int[] TABLE = table();

    /** Parted by spaces. A hyphen joins two words that count only together. */
    private final String words;

    Hint(String words) {
        this.words = words;
    }

    static int pair(int first, int second) {
        return 92821 * first + second;
    }

    /** The bit, by ordinal, of what the word with this hash suggests; else 0. */
    static int bitOf(int word) {
        return TABLE[slot(TABLE, word) + 1];
    }

    private static int slot(int[] table, int word) {
        int slot = 2 * ((word * 0x9e3779b1) >>> (32 - SLOT_BITS));
        while (table[slot] != 0 && table[slot] != word) {
            slot = (slot + 2) % table.length;
        }
        return slot;
    }

    private static int[] table() {
        int[] table = new int[2 << SLOT_BITS];
        for (Hint hint : values()) {
            for (String entry : hint.words.split(" ", -1)) {
                int word =
                        Texts.words(entry).stream().mapToInt(String::hashCode).reduce(0, Hint::pair);
                int slot = slot(table, word);
                table[slot] = word;
                table[slot + 1] = 1 << hint.ordinal();
            }
        }
        return table;
    }
}
