package dev.mdb.compiler;

import static dev.mdb.compiler.Pages.COMPILER;
import static dev.mdb.compiler.Pages.PROSE;
import static dev.mdb.compiler.Pages.compile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Document;
import dev.mdb.Manifest;
import dev.mdb.Scope;
import dev.mdb.Shape;
import dev.mdb.Wall;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
    private static String repeat(int count, String template) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> template.replace("@", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    @Test
    void runningTextIsAnArticleAndAFewLinesAreAPage() {
        assertThat(compile("<h1>Tides</h1>" + repeat(4, "<p>" + PROSE)).shape()).isEqualTo(Shape.ARTICLE);
        assertThat(compile("<h1>Contact</h1><p>Quay 4<p>Open daily").shape()).isEqualTo(Shape.PAGE);
    }

    @Test
    void rowsInPairsAreOneLineEach() {
        Document feed = compile(
                "<title>Links</title><table>"
                        + repeat(
                                6,
                                "<tr class=story><td>@.<td><a href=https://example.org/@>A long headline number @</a> (<a href=/from>example.org</a>)<tr><td><td>@ points by <a href=/u/@>user@</a> | <a href=/item/@>@ comments</a>")
                        + "</table>",
                Scope.MAIN);

        assertThat(feed.shape()).isEqualTo(Shape.FEED);
        assertThat(feed.body().lines().filter(line -> line.startsWith("- ")))
                .hasSize(6)
                .contains(
                        "- [A long headline number 2](https://example.org/2) (example.org) — 2 points by user2 | [2 comments](https://example.com/item/2)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <div><a href=/@><img src=/@.jpg></a><h3><a href=/@>Story @</a></h3><p>Summary @.</p><a href=/@>Read more</a></div>
            <a href=/@><h3>Story @</h3><p>Summary @.</p></a>
            <li><h3>Story @</h3><p>Summary @.</p><a href=/@></a></li>
            <h3><a href=/@>Story @</a></h3><p>Summary @.</p>
            """)
    void aCardIsOneLine(String card) {
        Document feed = compile("<h1>News</h1><div>" + repeat(5, card) + "</div>", Scope.MAIN);

        assertThat(feed.body()).isEqualTo("# News\n" + repeat(5, "\n- [Story @](https://example.com/@) — Summary @."));
    }

    @Test
    void aListArticleWithLinkedHeadingsIsNoFeed() {
        assertThat(compile("<h1>Six harbours</h1>"
                                + repeat(6, "<h2><a href=/@>Harbour @</a></h2><p>" + PROSE.repeat(5)))
                        .shape())
                .isEqualTo(Shape.ARTICLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | <title>Just a moment...</title><p>One more step          | CHALLENGE
            403 | <p>Verify you are human                                  | CHALLENGE
            403 | <h1>No</h1>                                              | ACCESS_DENIED
            200 | <h1>Access denied</h1><p>Reference 18                    | ACCESS_DENIED
            429 | <p>Later                                                 | RATE_LIMIT
            200 | <h1>Sign in</h1><form><input><input type=password></form>| LOGIN
            200 | <h1>Tides</h1><p>Subscribe to continue reading.          | PAYWALL
            404 | <h1>Lost at sea</h1>                                     | HTTP_ERROR
            """)
    void aWallHasItsReason(int status, String html, Wall wall) {
        Document page = COMPILER.compile(Pages.builder(html).status(status).build());

        assertThat(page.manifest().wall()).contains(wall);
        assertThat(page.frontMatter()).contains("shape: \"wall\"\n", "wall: \"" + wall.id() + "\"\n");
        assertThat(page.body()).contains("> " + page.manifest().reason().orElseThrow());
    }

    @Test
    void anErrorStatusNeverPassesForContent() {
        Document page = COMPILER.compile(Pages.builder("<h1>Tides</h1>" + repeat(30, "<p>" + PROSE))
                .status(500)
                .build());

        assertThat(page.shape()).isEqualTo(Shape.WALL);
        assertThat(page.frontMatter()).contains("status: 500\n");
    }

    @Test
    void anArticleAboutWallsIsNone() {
        String mention = "<p>It said: access denied, too many requests, verify you are human, sign in to continue.";

        assertThat(compile("<h1>Access denied</h1>" + mention + repeat(9, "<p>" + PROSE))
                        .shape())
                .isEqualTo(Shape.ARTICLE);
        assertThat(compile("<h1>A bad day</h1>" + mention + repeat(3, "<p>" + PROSE))
                        .shape())
                .isEqualTo(Shape.ARTICLE);
    }

    @ParameterizedTest
    @CsvSource({
        "<div id=root></div>",
        "<p>You need to enable JavaScript to run this app.",
        "<canvas></canvas><button>Undo</button>"
    })
    void nothingToReadIsAnApp(String html) {
        Manifest manifest = COMPILER.classify(Pages.builder(html).build());

        assertThat(manifest.shape()).isEqualTo(Shape.APP);
        assertThat(manifest.reason()).isPresent();
    }
}
