package dev.mdb.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.bundle.NodeTree;
import dev.mdb.spi.CaptureFilter;
import java.util.List;
import java.util.function.Function;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class CssSieveTest {
    private static final String BODY =
            "<div class='a Up md:flex 1x' id=i title='x,.no{'><p class=b>one</p><p class='é\tc'>two</p></div>";
    private static final String LINK = "<link rel=stylesheet href=a.css>";
    private static final List<String> RULES = List.of(
            "/* .no{ */ .b{display:none} /* } */",
            ".no/* , */,.b{/* ; */float/**/:left}",
            ".no{content:'}'} .b{content:\"\\\"{;\";opacity:0}",
            ".md\\:flex{display:flex} .\\31 x{font-weight:bold} .\\e9{float:right}",
            ".\\55 p{opacity:.5} .up .c{font-style:italic} DIV#i>.é{top:-9999px;position:absolute}",
            "p:not(.no){font-size:3px} :is(.no,.b){cursor:pointer} :where(#no, .c){float:left}",
            "[title='x,.no{']{visibility:hidden} .no[a=','],p:nth-child(2){color:red}",
            ".b:hover,.b::before,.b:after{display:none} p:not(:hover){white-space:pre}",
            ".b,.no:::x{display:none}",
            ".b{margin:0;.no{color:red};font-weight:700}",
            ".no{& .b{display:none}}",
            ".no{background:url(data:image/png;a}b/*)} .b{background:URL( 'a;)' );DISPLAY:table}",
            ".b{mask:url(data:a;display:none;b);*zoom:1;;float:left!important}",
            "@font-face{font-family:x;src:url(a)} @keyframes k{from{opacity:0}to{opacity:1}}",
            "@media screen{.no{top:0}@media (min-width:1px){.c{display:none}}} @media print{.b{display:none}}",
            "@media not print{.b{float:left}} @media(max-width:9px),screen{.c{float:left}} @media{.a{opacity:0}}",
            "@layer x,y; @layer x{.no{top:0}.b{font-size:9px}} @supports (display:grid){.a{display:grid}}",
            "@media (width>=9999px){.b{display:none}} @media screen and (min-width:1px)and(x){.c{float:left}}",
            "@import 'a.css';",
            ".no{top:0} @import url(a.css);",
            "<!-- .b{color:white;background-color:black} -->",
            ".no{top:0}; .b{display:none}",
            ".no{top:0}} .b{display:none}",
            ".b{content:'open\n;float:left}",
            ".b{width:calc(1px;float:left}",
            ".b{display:none",
            "/* open");

    @Test
    void sievedSheetsGiveTheSameTree() {
        for (String first : RULES) {
            assertSameTree(LINK + "<style>" + first + "</style>" + BODY);
            for (String second : RULES) {
                assertSameTree("<style>" + first + second + "</style>" + BODY);
            }
        }
    }

    @Test
    void sievedAttributesGiveTheSameTree() {
        for (String css : List.of(
                "margin:0; DISPLAY : none",
                "content:';display:none;';float:left",
                "mask:url(data:a;display:none;b);color:red",
                "top:0; /* display:none; */ d\\69splay:table;",
                "margin:0}display:none",
                "a{b:c};opacity:0",
                "font-size:1.25em;font-weight:700 !important;font-weight:400;text-decoration:underline line-through",
                "font-family:courier new;font-size:14.50px;opacity:0.5;list-style:none inside",
                "height:0;overflow:hidden;padding-top:50%;padding-bottom:0",
                "height:0;overflow:hidden;padding-top:50%;padding:0",
                "font-size:2px;font:bold 12px serif;background:red",
                "content:'open;display:none",
                "top:0\\")) {
            assertSameTree("<p style=\"" + css + "\">one");
            assertSameTree(LINK + "<p style=\"" + css + "\">one");
        }
    }

    @Test
    void aRuleHoldsOnlyUnderTheAncestorsThatItNames() {
        String css = "<style>.a #b p,.c>.d+p,.c .e~div p{display:none}</style>";
        assertThat(
                        Html.toMarkdown(
                                css
                                        + "<div class='x a'><div><div id=b><p>no</div><p>one</div></div><div id=b><p>two</div>"
                                        + "<div class=c><i class=d></i><p>no<p>three</p><i class=e></i><div><p>no</div></div><i class=d></i><p>four"))
                .isEqualTo("one\n\ntwo\n\nthree\n\nfour");
    }

    @Test
    void anAttributeMayStartWithWhiteSpace() {
        assertThat(Html.toMarkdown("<p>one<p style=' display:none'>two<p style='\n/**/ display:none;a{}'>three"))
                .isEqualTo("one");
    }

    @Test
    void aCharsetInTheMiddleCostsNoRule() {
        assertThat(Html.toMarkdown(
                        "<style>p{top:0}@charset \"UTF-8\";.no{top:0}.b{display:none}</style><p>one<p class=b>two"))
                .isEqualTo("one");
    }

    @Test
    void leavesOutWhatCannotMatter() {
        String css = "@font-face{src:url(a)} .no,#no,table,.b:hover,.lg\\:flex{display:none} .a{margin:0}"
                + "@media screen{.no{top:0}} @media print{.b{top:0}} .no,.b{margin:0;color:red;float:left}";
        assertThat(sieve(BODY).rules(css)).matches("\\.no,\\.b\\{.:\\d}");
        assertThat(sieve(BODY).declarations("margin:0;color:red;float:left"))
                .containsExactly("color:red", "float:left");
        assertThat(sieve(LINK + BODY).declarations("margin:0;color:red;float:left"))
                .containsExactly("float:left");
        assertThat(sieve(BODY).declarations("margin:0; --x:1;")).isEmpty();
    }

    @Test
    void takesTextThatEndsAnywhere() {
        for (String css : RULES) {
            for (int end = 0; end < css.length(); end++) {
                assertSameTree("<style>" + css.substring(0, end) + "</style>" + BODY);
            }
        }
    }

    private static CssSieve sieve(String html) {
        CssParser parser = new CssParser();
        return new CssSieve(PageFacts.of(Jsoup.parse(html)), parser, new DeclarationReader(parser));
    }

    private static void assertSameTree(String html) {
        assertThat(tree(html, Cascade::new)).as(html).isEqualTo(tree(html, page -> new Cascade(page, false)));
    }

    private static NodeTree tree(String html, Function<PageFacts, Cascade> cascade) {
        Document page = Jsoup.parse(html);
        CaptureOptions options = CaptureOptions.defaults();
        return TreeCopier.copy(
                page, cascade.apply(PageFacts.of(page)), Marks.of(page, options, List.of()), CaptureFilter.of(options));
    }
}
