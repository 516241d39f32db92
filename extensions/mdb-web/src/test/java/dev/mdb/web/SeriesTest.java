package dev.mdb.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Document;
import dev.mdb.Target;
import org.junit.jupiter.api.Test;

class SeriesTest extends WebTest {
    private String part(int n, String next) {
        return server.page("/story/" + n + "/", """
                <title>The causeway</title><nav><a href=/>Home page</a></nav><main><h1>The causeway</h1>
                <p>Part %d. %s <a href=map>Map</a><sup><a href=#fn1 id=r1 role=doc-noteref>1</a></sup><p style="position:absolute;top:-9999px">Hidden trap
                <table><tr><th></th><th>Time</th><tr><td>High</td><td>0%d:00</td></table><pre>a  = %d\n  b</pre>
                <section role=doc-endnotes><ol><li id=fn1>Note %d.</ol></section>
                <p><a rel=next href="%s">Next</a></main><footer>All rights reserved</footer>""".formatted(n, PROSE.repeat(3), n, n, n, next));
    }

    private Document joined(String url, int pages) {
        Web web = withBrowser();
        return web.main(web.joinNextPages(web.load(Target.url(url), PLAIN), pages, PLAIN));
    }

    @Test
    void pagesJoinUnderOneTitleWithTheirOwnLinksAndNotes() {
        part(2, "/story/3/");
        Document story = joined(part(1, "/story/2/"), 2);
        assertThat(story.body())
                .containsOnlyOnce("The causeway")
                .containsSubsequence(
                        "Part 1",
                        "/story/1/map",
                        "[^1]",
                        "| High | 01:00 |",
                        "a  = 1\n  b",
                        "Part 2",
                        "/story/2/map",
                        "[^2]",
                        "| | Time |",
                        "[^1]: Note 1.",
                        "[^2]: Note 2.")
                .doesNotContain("Home page", "Hidden trap", "reserved", "Next");
        assertThat(story.nextPage()).contains(server.url("/story/3/"));
        assertThat(server.askedFor("/story/3/")).isEmpty();
    }

    @Test
    void aLoopEndsTheSeriesAndAFailureMarksItPartial() {
        part(2, "/story/1/");
        Document loop = joined(part(1, "/story/2/"), 9);
        assertThat(loop.body()).containsOnlyOnce("Part 1").containsOnlyOnce("Part 2");
        assertThat(loop.partial()).isFalse();
        assertThat(joined(part(1, "/gone"), 9).partial()).isTrue();
        assertThat(notes).singleElement().asString().contains("/gone", "404");
    }
}
