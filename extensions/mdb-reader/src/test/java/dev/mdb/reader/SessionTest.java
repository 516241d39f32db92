package dev.mdb.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.CaptureOptions;
import dev.mdb.Form;
import dev.mdb.FormField;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.reader.image.Graphics;
import dev.mdb.reader.image.Pictures;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.system.Desktop;
import dev.mdb.reader.terminal.Input;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.SearchBox;
import dev.mdb.spi.CaptureRequest;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionTest {
    private static final String SITE = Desk.SITE;
    private static final String LONG = IntStream.rangeClosed(1, 40)
            .mapToObj(n -> (n % 10 == 0 ? "### Part " + n + "\n\n" : "") + "Paragraph " + n + " has [link " + n + "]("
                    + SITE + "/" + n + ") in it, and enough further words to wrap.")
            .collect(Collectors.joining("\n\n"));

    @TempDir
    Path home;

    private Desk desk;

    @BeforeEach
    void start() {
        desk = new Desk(Desk.user(home));
    }

    @AfterEach
    void stop() {
        desk.close();
    }

    @Test
    void motions() {
        desk.show(LONG);
        assertThat(desk.press("j", "j", "j").topLine()).startsWith("Paragraph 2 ");
        assertThat(desk.press("}").topLine()).startsWith("Paragraph 3 ");
        assertThat(desk.press(")", ")").topLine()).isEqualTo("Part 20");
        assertThat(desk.press("(").topLine()).isEqualTo("Part 10");
        assertThat(desk.press("{").topLine()).startsWith("Paragraph 9 ");
        assertThat(desk.press("G").screen()).contains("Paragraph 40").endsWith("End");
        assertThat(desk.press("g", "g", " ").topLine()).startsWith("Paragraph 4 ");
        assertThat(desk.press("C-d", "C-u", "C-b", "WheelDown").topLine()).startsWith("Paragraph 2 ");
        assertThat(desk.press("Tab", "Tab", "z", "t").topLine()).startsWith("Paragraph 3 ");
        assertThat(desk.press("G", "Tab", "z", "b").screen()).containsPattern("Paragraph 3\\d[^\n]*\n → ");
    }

    @Test
    void theFocusCoversAWrappedLinkAndGoesRoundTheRing() {
        desk.show("Some words come first, so that [this link has to be wrapped over two lines](" + SITE
                + "/a) ![A wave](" + SITE + "/w.png)");
        assertThat(desk.highlighted()).isEmpty();
        assertThat(desk.press("Tab").highlighted()).containsExactly("this link has to be", "wrapped over two lines");
        assertThat(desk.status()).startsWith("→ " + SITE + "/a");
        assertThat(desk.press("Tab").highlighted()).containsExactly("[image: A wave]");
        assertThat(desk.press("Tab").status()).contains("/a");
        assertThat(desk.press("S-Tab").status()).contains("w.png");
    }

    @Test
    void keysNeverActOnALinkThatHasScrolledAway() {
        desk.show(LONG).press("Tab", ")", "Enter");
        assertThat(desk.requests).isEmpty();
        assertThat(desk.press("Tab").highlighted()).containsExactly("link 10");
    }

    @Test
    void historyRestoresThePlaceAndTheFocusAtAnotherWidth() {
        String before = desk.show(LONG).press(")", ")", "j", "j", "Tab").screen();
        assertThat(desk.press("Enter").screen()).contains("It is at " + SITE + "/20");
        assertThat(desk.press("H").screen()).isEqualTo(before);
        String top = desk.topLine();
        for (int columns : List.of(200, 33, 1, 60)) {
            desk.session.resize(columns, 12);
            assertThat(desk.screen().lines()).allMatch(line -> Cells.width(line) <= columns);
        }
        assertThat(desk.topLine()).isEqualTo(top);
        assertThat(desk.press("L").screen()).contains("Another page");
        assertThat(desk.requests).hasSize(1);
    }

    @Test
    void searchFindsWordsAcrossALineBreakAndMindsCapitals() {
        desk.show(LONG).type("/further words to wrap").press("Enter");
        assertThat(String.join(" ", desk.highlighted())).startsWith("further words to wrap");
        assertThat(desk.press("n").status()).contains("2 of 40");
        assertThat(desk.press("N", "N").screen()).contains("40 of 40", "Paragraph 40");
        assertThat(desk.type("/part 2").press("Enter").highlighted()).containsExactly("Part 2");
        assertThat(desk.press("Esc").highlighted()).isEmpty();
        assertThat(desk.type("/PART").press("Enter").status()).startsWith("Not found");
    }

    @Test
    void aClickFollowsTheLinkUnderItAfterWideCharacters() {
        desk.show("東京 [one](" + SITE + "/1) [two](" + SITE + "/2)");
        desk.send(new Input.Click(2 + 8, 0));
        assertThat(desk.settle().requests).isEmpty();
        desk.send(new Input.Click(2 + 9, 0));
        assertThat(desk.settle().lastRequest()).isEqualTo(SITE + "/2");
    }

    @Test
    void aFragmentLeadsToItsElementWithoutASecondLoad() {
        NodeTree.Builder tree = NodeTree.builder().element("h1", "Manual");
        tree.open("p")
                .open("a")
                .attribute("href", "#é25")
                .text("See below")
                .close()
                .close()
                .open("ul");
        for (int n = 0; n < 60; n++) {
            tree.open("li").attribute("id", "é" + n).text("Entry number " + n).close();
        }
        desk.serve("/manual", tree);
        assertThat(desk.open(SITE + "/manual#%C3%A940").topLine()).endsWith("number 40");
        assertThat(desk.press("g", "g", "Tab", "Enter").topLine()).endsWith("number 25");
        assertThat(desk.press("H").topLine()).isEqualTo("Manual");
        assertThat(desk.requests).hasSize(1);
    }

    @Test
    void aSearchFieldTakesKeysOnlyOnceItIsAskedFor() {
        NodeTree.Builder tree = NodeTree.builder().element("h1", "Library").element("p", "Books about the sea.");
        tree.open("form").attribute("action", "/find?old=1");
        tree.open("input")
                .attribute("type", "hidden")
                .attribute("name", "in")
                .attribute("value", "a&b")
                .close();
        tree.open("input")
                .attribute("name", "q")
                .attribute("placeholder", "Title")
                .close();
        desk.serve("/library", tree);
        assertThat(desk.open(SITE + "/library").screen()).contains("[ Title ");
        assertThat(desk.send(new Input.Key("q"))).isEqualTo(Controls.Request.QUIT);
        assertThat(desk.press("Tab").type("quay").status()).isEqualTo("Title: quay");
        desk.press("Esc", "f").type("潮 tidx").press("Backspace").type("e").press("Enter");
        assertThat(desk.lastRequest()).isEqualTo(SITE + "/find?in=a%26b&q=%E6%BD%AE+tide");
    }

    @Test
    void aFormThatPostsOrTakesAPasswordIsNoSearchField() {
        FormField comment = FormField.builder("comment", "text").build();
        FormField password = FormField.builder("p", "password").build();
        Form search = Form.builder(SITE, "POST")
                .fields(List.of(comment))
                .submitLabel("Search")
                .build();
        assertThat(SearchBox.in(List.of(
                        Form.builder(SITE, "POST").fields(List.of(comment)).build(),
                        Form.builder(SITE, "GET")
                                .fields(List.of(comment, password))
                                .build(),
                        search)))
                .extracting(SearchBox::form)
                .containsExactly(search);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            example.com/a?b     | https://example.com/a?b
            localhost:3000      | http://localhost:3000
            feed:example.com/f  | feed:https://example.com/f
            https://me:pw@a.example/ | https://a.example/
            s example.com       | http://127.0.0.1:1/find?q=example.com
            tide tables         | http://127.0.0.1:1/find?q=tide+tables
            site:example.com    | http://127.0.0.1:1/find?q=site%3Aexample.com
            mojeek spring tide  | https://www.mojeek.com/search?q=spring+tide
            /tmp/a.html         | file:///tmp/a.html
            """)
    void theOmniboxTellsAddressesFromWords(String typed, String address) {
        assertThat(desk.browsing.typed(typed).address()).isIn(address, address + "/");
    }

    @Test
    void aPasteIsTextAndNeverKeys() {
        desk.show(LONG);
        assertThat(desk.send(new Input.Paste("q"))).isEqualTo(Controls.Request.NONE);
        desk.press(":").send(new Input.Paste(SITE + "/pasted\n"));
        assertThat(desk.requests).isEmpty();
        assertThat(desk.press("Enter").lastRequest()).endsWith("/pasted");
    }

    @Test
    void keysWorkDuringALoadAndEscapeEndsIt() throws InterruptedException {
        desk.show(LONG).session.open(desk.browsing.to(SITE + "/slow"));
        assertThat(desk.slowStarted.await(5, TimeUnit.MINUTES)).isTrue();
        desk.send(new Input.Key(")"));
        assertThat(desk.screen()).contains("Part 10", "Loading " + SITE + "/slow");
        desk.press("Esc");
        assertThat(desk.slowInterrupted.await(5, TimeUnit.MINUTES)).isTrue();
        desk.nextEvent();
        assertThat(desk.screen()).contains("Part 10", "Cancelled");
    }

    @Test
    void aFailureIsAPageThatCanBeTriedAgain() {
        desk.session.resize(100, 30);
        assertThat(desk.open(SITE + "/down").screen())
                .contains("The connection was refused. Start the server.", "r tries again");
        desk.serve("/down", NodeTree.builder().element("h1", "Up again"));
        assertThat(desk.press("r").screen()).contains("Up again");
    }

    @Test
    void aWallSaysWhatToDo() {
        desk.session.resize(100, 30);
        NodeTree tree = NodeTree.builder().element("h1", "Too many requests").build();
        desk.pages.put(
                SITE + "/w", Bundle.builder(SITE + "/w").status(429).tree(tree).build());
        assertThat(desk.open(SITE + "/w").screen()).contains("Wait a while", "O opens the page");
    }

    @Test
    void aWebPageCannotLeadToTheUsersFiles() {
        desk.show("[a](file:///tmp/a.html) [b](safari:bookmarks) [c](archive:x.md) ![d](file:///tmp/d.png)");
        for (int i = 0; i < 3; i++) {
            assertThat(desk.press("Tab", "Enter").status()).contains("may not open your files");
        }
        assertThat(desk.press("Tab", " ").status()).contains("not on the web");
        assertThat(desk.requests).isEmpty();
    }

    @Test
    void flagsHoldOnEveryPageButHeadersStayWithTheirOrigin() {
        CaptureOptions flags = CaptureOptions.builder()
                .waitFor("#late")
                .privateMode(true)
                .headers(Map.of("Authorization", "secret"))
                .build();
        try (Desk strict = new Desk(Desk.user(home), flags, false)) {
            strict.show("[same](" + SITE + "/a) [other](http://127.0.0.1:2/b)")
                    .press("Tab", "Enter", "H", "Tab", "Enter");
            assertThat(strict.requests)
                    .extracting(CaptureRequest::options)
                    .containsExactly(flags, flags.toBuilder().headers(Map.of()).build());
        }
    }

    @Test
    void nextAndPreviousFollowThePagesOwnLinks() {
        NodeTree.Builder tree = NodeTree.builder().element("h1", "Chapter").element("p", "Text.");
        desk.serve(
                "/2",
                tree.open("a").attribute("rel", "next").attribute("href", "/3").text("Next"));
        assertThat(desk.open(SITE + "/2").press(",").status()).contains("no previous page");
        assertThat(desk.press(".").lastRequest()).isEqualTo(SITE + "/3");
    }

    @Test
    void copyingGoesThroughTheTerminalOnce() {
        Painter painter = new Painter(new Graphics(Desk.user(home)));
        desk.show(LONG).press("Tab", "y");
        String encoded = Base64.getEncoder().encodeToString((SITE + "/1").getBytes(UTF_8));
        assertThat(painter.frame(desk.session)).contains("\033]52;c;" + encoded + "\007", "Paragraph 1");
        assertThat(painter.frame(desk.session)).doesNotContain("]52;", "Paragraph 1");
    }

    @Test
    void aWarningIsShownWholeUntilTheNextKey() {
        assertThat(desk.show(LONG).press("v").screen())
                .contains("espeak-ng was not found")
                .endsWith("install espeak-ng");
        assertThat(desk.press("j").screen()).doesNotContain("espeak-ng");
    }

    @Test
    void theStatusBarShowsATitleAsText() {
        desk.session.open(new Destination("", "", () -> Page.of("a\033]0;x\007\u009bb", "", "text")));
        assertThat(desk.settle().status()).startsWith("a\ufffd]0;x\ufffd\ufffdb");
    }

    @Test
    void downloadsPreviewsAndFeedsComeFromTheServer() throws IOException {
        byte[] png = Pictures.png(new BufferedImage(8, 6, BufferedImage.TYPE_INT_RGB));
        byte[] feed = ("<rss version='2.0'><channel><title>Notices</title><item><title>Buoy moved</title></item>"
                        + "</channel></rss>")
                .getBytes(UTF_8);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] body = exchange.getRequestURI().getPath().endsWith(".png") ? png : feed;
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        try {
            String site = "http://127.0.0.1:" + server.getAddress().getPort();
            desk.show("![Chart](" + site + "/chart.png)").press("Tab", " ");
            assertThat(desk.session.preview.image().getWidth()).isEqualTo(8);
            assertThat(desk.press("q", "d").status()).startsWith("Downloaded ~/Downloads/chart.png");
            assertThat(home.resolve("Downloads/chart.png")).hasBinaryContent(png);

            NodeTree.Builder tree = NodeTree.builder().open("link").attribute("rel", "alternate");
            tree.attribute("type", "application/rss+xml")
                    .attribute("href", site + "/rss")
                    .close();
            desk.serve("/blog", tree.element("h1", "Blog"));
            assertThat(desk.open(SITE + "/blog").press("F").screen()).contains("Buoy moved");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void helpNamesItsKeysAndLeavesTheHistoryAlone() {
        desk.show(LONG).press("Tab", "Enter", "H");
        assertThat(desk.press("?").screen()).contains("Keys", "Shift-Tab");
        assertThat(desk.send(new Input.Key("q"))).isEqualTo(Controls.Request.NONE);
        assertThat(desk.press("L").screen()).contains("Another page");
    }

    @Test
    void theBrowserGetsTheAddressAsOneArgument() throws Exception {
        Desk.install(home, "xdg-open", "");
        Desk.install(home, "firefox", "");
        String address = SITE + "/a?b=$(x);c";
        Destination page = new Destination("", "", () -> Page.of("", address, "text"));
        desk.session.open(page);
        desk.settle().press("O");
        new Desktop(Desk.user(home, "MDBROWSE_BROWSER", "firefox --new-tab")).open(address);
        // The reader does not wait for an opener that is slow to end.
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!(Files.exists(home.resolve("firefox.in")) && Files.exists(home.resolve("xdg-open.in")))
                && System.nanoTime() < deadline) {
            Thread.sleep(20);
        }
        assertThat(home.resolve("xdg-open.args")).hasContent(address);
        assertThat(home.resolve("firefox.args")).hasContent("--new-tab\n" + address);
    }
}
