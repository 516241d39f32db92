package dev.mdb.compiler.internal.dom;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the words of a class or id suggest. A hint alone never hides or drops anything. */
public enum Hint {
    NAVIGATION("nav navbar navigation menu menubar breadcrumb breadcrumbs topbar masthead megamenu submenu"),
    SIDEBAR("sidebar sphinxsidebar aside rail toc"),
    FOOTER("footer colophon"),
    POPUP("modal dropdown tooltip popup popover drawer flyout offcanvas lightbox"),
    CONSENT("cookie cookies consent gdpr onetrust cookiebot cmp didomi ccpa"),
    PANEL("accordion collapse collapsible tabpanel pane tabs tabbed faq spoiler toggle expandable"),
    CAROUSEL("carousel slider slides swiper slick splide flickity gallery marquee"),
    REVEAL("aos reveal fade fadein animate animated animation wow appear"),
    ICON("icon icons avatar gravatar emoji smilie smiley favicon spinner"),
    LINE_NUMBER("lineno linenos linenumber linenodiv gutter ln lnt"),
    COPY_BUTTON("copybutton copybtn"),
    PERMALINK("headerlink permalink anchorjs editsection"),
    FOOTNOTE("footnote footnotes fn fnref noteref endnote reference citation"),
    BYLINE("author byline"),
    PAGINATION("pagination pager paging pagenav paginator"),
    SCREEN_READER("visuallyhidden"),
    FORMULA("katex mathjax"),
    TEX("math tex latex equation");

    private static final Map<String, Hint> BY_WORD = byWord();

    private final String words;

    Hint(String words) {
        this.words = words;
    }

    static @Nullable Hint of(String word) {
        return BY_WORD.get(word);
    }

    private static Map<String, Hint> byWord() {
        Map<String, Hint> hints = new HashMap<>();
        for (Hint hint : values()) {
            Texts.words(hint.words).forEach(word -> hints.put(word, hint));
        }
        return Collections.unmodifiableMap(hints);
    }
}
