package dev.mdb.scout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.Waits;
import dev.mdb.spi.Cookie;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One browser, driven through the shop. */
class ShopTest {
    private static final Duration PATIENT = Duration.ofSeconds(30);

    @TempDir
    static Path folder;

    private static Shop shop;
    private static Session session;
    private Tab tab;

    @BeforeAll
    static void start() throws Exception {
        shop = new Shop();
        session = Session.open(SessionSettings.builder()
                .headed(false)
                .downloadFolder(folder.resolve("new/downloads"))
                .build());
    }

    @AfterAll
    static void stop() {
        session.close();
        shop.close();
    }

    @BeforeEach
    void freshTab() {
        tab = session.newTab();
        session.tabs().stream().filter(other -> !other.equals(tab)).forEach(Tab::close);
        session.cdp("Storage.clearCookies", Map.of());
        session.acknowledgeChanges();
    }

    @Test
    void oneChainOpensSearchesAndDownloads() throws IOException {
        ChainRun run = session.chains()
                .run(Chain.builder()
                        .step("open", page -> page.goTo(shop.url("/")))
                        .step("search", page -> page.submit("Search lamps", "lamp"))
                        .waitForRequest("*/api/search", PATIENT)
                        .waitFor("Brass lamp", ElementState.VISIBLE, PATIENT)
                        .step("download", page -> page.click("Download catalogue"))
                        .build());

        assertThat(run.succeeded()).as("%s", run.results()).isTrue();
        Effect search = run.results().get(1).effect();
        assertThat(search.newEndpoints())
                .extracting(DataRecord::endpoint)
                .containsExactly("GET 127.0.0.1:" + shop.port() + "/api/search");
        assertThat(search.addedLines()).anyMatch(line -> line.contains("Brass lamp for") && line.contains("1,299.50"));
        BrowserDownload download = run.results().get(4).effect().downloads().get(0);
        assertThat(download.state()).isEqualTo(BrowserDownload.State.COMPLETE);
        assertThat(download.size()).isEqualTo(Shop.CATALOGUE.length());
        assertThat(download.path()).contains(folder.resolve("new/downloads/catalogue.csv"));
        assertThat(Files.readString(download.path().orElseThrow())).isEqualTo(Shop.CATALOGUE);
        assertThat(tab.click("Download catalogue").downloads().get(0).path().orElseThrow())
                .hasFileName("catalogue-1.csv");
    }

    @Test
    void aChainStopsAtAFailureAndAtALoginAndResumes() {
        ChainRun run = session.chains()
                .run(Chain.builder()
                        .step("open", page -> page.goTo(shop.url("/login")))
                        .waitFor("css=#late", ElementState.VISIBLE, Duration.ZERO)
                        .repeat(
                                2,
                                Chain.builder()
                                        .step(
                                                "count",
                                                page -> page.js("window.n = (window.n ?? 0) + 1")
                                                        .toString())
                                        .build())
                        .build());
        assertThat(run.stopReason()).contains("a login wall came up");

        ChainRun failed = session.chains().resume(run.id(), run.nextStep());
        assertThat(failed.stopReason()).contains("step 2 failed");

        tab.js("document.querySelector('h1').id = 'late'");
        ChainRun finished = session.chains().resume(run.id(), failed.nextStep());
        assertThat(finished.succeeded()).isTrue();
        assertThat(finished.results()).extracting(StepResult::output).containsExactly("", "1", "2");
    }

    @Test
    void tracesValuesToTheirSources() {
        tab.goTo(shop.url("/"));
        tab.submit("", "lamp");

        List<Hit> price = tab.data().trace("$1,299.50");
        assertThat(price.get(0).origin()).endsWith("/api/search");
        assertThat(price.get(0).path()).isEqualTo("items[1].price.cents");
        assertThat(price)
                .anyMatch(hit -> hit.place() == Hit.Place.PAGE && hit.path().endsWith("ul#items>li:nth-child(2)"));
        assertThat(price.get(0).source().orElseThrow().fields())
                .map(Field::toString)
                .contains(
                        "items: array = 2 items",
                        "items[].price.cents: number = 4900",
                        "items[].sale?: boolean = true");
        assertThat(first("31337")).isEqualTo("MESSAGE ticker.visitors");
        assertThat(first("Bulbs are back")).isEqualTo("MESSAGE headline");
        assertThat(first("Light for everyone")).isEqualTo("EMBEDDED shop.motto");
        assertThat(first("north-42")).isEqualTo("GLOBAL region");
        assertThat(first("Harbour 9")).isEqualTo("GLOBAL warehouse");
        assertThat(first("minimumFractionDigits")).isEqualTo("SCRIPT line 3");
    }

    private String first(String value) {
        Hit hit = tab.data().trace(value).get(0);
        return hit.place() + " " + hit.path();
    }

    @Test
    void replaysPageTwoOnceSignedInAndMasksCredentials() {
        tab.goTo(shop.url("/"));
        DataRecord search = tab.submit("Search lamps", "lamp").newEndpoints().get(0);
        DataRequest second = DataRequest.like(search).withParameter("page", "2");
        assertThat(tab.data().send(second).status()).isEqualTo(401);

        tab.goTo(shop.url("/login"));
        tab.fill("User", "ann");
        tab.fill("Password", Shop.PASSWORD);
        assertThat(tab.click("Sign in").navigatedTo()).contains(shop.url("/"));

        assertThat(tab.data().send(second).body()).contains("Paper lamp");
        assertThat(tab.data()
                        .send(DataRequest.to(shop.url("/api/echo"))
                                .withMethod("put")
                                .withBody("[1]"))
                        .body())
                .isEqualTo("PUT [1] signed in: true");
        assertThat(tab.data()
                        .send(DataRequest.to("localhost:" + shop.port() + "/api/echo"))
                        .body())
                .endsWith("signed in: false");
        assertThat(session.tabs()).containsExactly(tab);
        assertThat(session.outsideChanges()).isEmpty();
        assertThat(tab.data().records().stream().map(DataRecord::toJson).collect(Collectors.joining()))
                .contains("u=ann&p=***")
                .doesNotContain(Shop.PASSWORD, Shop.COOKIE, "k3yk3y");
        assertThat(search.unmasked().requestHeaders()).containsEntry("authorization", "Bearer k3yk3y");
        assertThat(tab.cookies()).extracting(Cookie::value).containsExactly("***");
        assertThat(session.unmaskedCookies()).extracting(Cookie::value).containsExactly(Shop.COOKIE);
    }

    @Test
    void aBreakpointRecordsLocalsAndThePageCarriesOn() {
        tab.goTo(shop.url("/"));
        SourceLine line = tab.scripts().search("/const\\s+row/").get(0);
        assertThat(line.line()).isEqualTo(4);
        tab.watchPoints().add(Trigger.onLine("shop.js", line.line()).withMaxHits(2));
        tab.watchPoints()
                .add(Trigger.onRequest("/api\\/se.rch/").withId("search").withMaxHits(0));

        assertThat(tab.submit("Search lamps", "lamp").addedLines()).hasSize(2);
        tab.submit("Search lamps", "again");

        List<Observation> seen = tab.watchPoints().collect(PATIENT, 10);
        assertThat(seen)
                .filteredOn(one -> one.watchPoint().equals("w1"))
                .extracting(one -> one.variables().get("dollars"))
                .containsExactly("49", "1299.5");
        assertThat(seen).filteredOn(one -> one.watchPoint().equals("search")).hasSize(2);
        assertThatThrownBy(() -> tab.watchPoints().add(Trigger.onLine("shop.js", 900)))
                .hasMessageContaining("from 1 to 14");
    }

    @Test
    void realInputReachesNestedCrossOriginFramesAndClosedShadowRoots() {
        tab.goTo(shop.url("/"));
        assertThat(tab.page.channels).as("the frames are in other processes").hasSize(3);

        tab.fill("Card holder", "Zoë");
        Effect paid = tab.click("Pay now");
        assertThat(paid.addedLines()).contains("Paid by Zoë, trusted: true");
        assertThat(paid.newEndpoints().get(0).endpoint()).endsWith("/api/pay/{id}");
        assertThat(tab.js("document.title", "/card").asString()).isEqualTo("Card");
        assertThat(tab.click("make a wish").addedLines()).contains("Wish is trusted: true");

        DomNode root = tab.dom();
        DomNode button = root.search("Pay now").get(0);
        assertThat(button.path()).isEqualTo("html>body>iframe>html>body>iframe>html>body>button");
        assertThat(root.locate(button.path())).isSameAs(button);
    }

    @Test
    void actionsReportWhatTheyCaused() throws IOException {
        tab.goTo(shop.url("/"));

        assertThat(tab.select("Sort by", "lowest price").addedLines()).contains("Sorted by p");
        assertThat(tab.click("//button[@id='later']").addedLines()).contains("Two for one");
        assertThat(tab.click("css=#broken").consoleErrors().get(0).text()).contains("the button broke");
        assertThat(tab.upload("Photo", List.of(Files.writeString(folder.resolve("photo.txt"), "a photo")))
                        .addedLines())
                .contains("Received a photo");

        assertThat(tab.data().trace("Received a photo").get(0).origin()).endsWith("/api/photo");
        assertThat(tab.click("Terms").otherText()).contains("No refunds on bulbs.");
        tab.click("Agree");

        assertThat(tab.click("Clear basket").dialog().orElseThrow().message()).isEqualTo("Really clear?");
        assertThatThrownBy(() -> tab.js("1")).hasMessageContaining("held up by a dialog");
        assertThat(tab.acceptDialog().addedLines()).containsExactly("Basket cleared");

        CdpValue box = tab.js("document.querySelector('[name=q]').getBoundingClientRect()");
        tab.fill("xy=" + (box.get("x").asInt() + 5) + "," + (box.get("y").asInt() + 5), "old");
        tab.press("Control+a");
        tab.type("new");
        assertThat(tab.js("return search.q.value").asString()).isEqualTo("new");
        tab.scroll("", "bottom");
        assertThat(tab.js("await Promise.resolve(scrollY)").asInt()).isGreaterThan(500);

        Tab about = session.tab(tab.click("About us").openedTabs().get(0));
        assertThat(about.document().body()).contains("Since 1921");
        assertThat(about.data().records().get(0).url()).isEqualTo(shop.url("/about"));
    }

    @Test
    void saysWhyAnActionCannotBeDone() throws IOException {
        tab.goTo(shop.url("/"));

        assertThatThrownBy(() -> tab.click("Under glass")).hasMessageContaining("is covered by #glass");
        assertThatThrownBy(() -> tab.click("css=[[")).hasMessageContaining("not a valid selector");
        assertThatThrownBy(() -> tab.select("Sort by", "Colour")).hasMessageContaining("only Name, Lowest price");
        assertThatThrownBy(() -> tab.js("nothing.here")).hasMessageContaining("nothing is not defined");
        int closedPort;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = socket.getLocalPort();
        }
        assertThatThrownBy(() -> tab.goTo("127.0.0.1:" + closedPort)).hasMessageContaining("refused the connection");
        assertThatThrownBy(() -> tab.data().send(DataRequest.to("127.0.0.1:" + closedPort)))
                .hasMessageContaining("refused the connection");
    }

    @Test
    void readsFactsAndPicturesAndKeepsTheMarkOutOfDocuments() throws IOException {
        tab.goTo(shop.url("/"));

        assertThat(tab.toString()).contains(" * Lamp shop <");
        PageFacts facts = tab.facts(List.of("lamp SHOP", "absent"));
        assertThat(facts.title()).isEqualTo("Lamp shop");
        assertThat(facts.snippets().get("lamp SHOP")).hasSize(1);
        assertThat(facts.snippets().get("absent")).isEmpty();
        assertThat(facts.controls()).anyMatch(control -> control.label().equals("Secret sale") && !control.visible());
        assertThat(facts.controls()).anyMatch(control -> control.label().equals("Pay now") && control.visible());
        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(tab.screenshot(ScreenshotOptions.builder()
                        .wholePage(true)
                        .longestSide(500)
                        .build())
                .png()));
        assertThat(picture.getHeight()).isBetween(499, 500);
        assertThat(tab.bundle().toJson()).contains("Lamp shop").doesNotContain(Page.MARK.strip(), "D83D");
        assertThat(Waits.until(PATIENT, () -> rawTitle().equals(Page.MARK + "Lamp shop")))
                .isTrue();
        session.newTab();
        assertThat(Waits.until(PATIENT, () -> rawTitle().equals("Lamp shop"))).isTrue();
    }

    private String rawTitle() {
        return tab.cdp("Runtime.evaluate", Map.of("expression", "document.title"))
                .get("result")
                .get("value")
                .asString();
    }

    @Test
    void recordsStayWithinTheirBound() {
        tab.goTo(shop.url("/about"));
        tab.js("await (await fetch('/api/search?page=1')).text()");

        tab.js(
                "window.done = 0; (async () => { for (; done < 80; done++) await (await fetch('/api/large/' + done)).text(); })(); 0");
        assertThat(Waits.until(Duration.ofMinutes(3), () -> tab.js("done").asInt() == 80))
                .isTrue();

        assertThat(tab.waitForNetworkIdle(Duration.ZERO, PATIENT)).isTrue();
        assertThat(session.bytesHeld()).isBetween(62L << 20, 64L << 20);
        assertThat(tab.data().endpoints())
                .filteredOn(endpoint -> endpoint.name().contains("/api/"))
                .extracting(Endpoint::count)
                .containsExactly(1L, 80L);
    }

    @Test
    void readsOtherEncodingsAndStreamsThatAreFetched() {
        tab.goTo(shop.url("/legacy"));
        session.observe(() -> tab.js("await (await fetch('/api/news')).text()"));

        assertThat(first("電気スタンド")).isEqualTo("RESPONSE line 1");
        assertThat(tab.data().trace("Bulbs are back"))
                .extracting(Hit::place)
                .containsAnyOf(Hit.Place.MESSAGE, Hit.Place.RESPONSE);
    }

    @Test
    void tellsOutsideChangesFromItsOwn() {
        tab.goTo(shop.url("/about"));
        assertThat(session.outsideChanges()).isEmpty();

        tab.js("setTimeout(() => location = '/card', 50)");
        assertThat(Waits.until(PATIENT, () -> !session.outsideChanges().isEmpty()))
                .isTrue();
        ChainRun refused =
                session.chains().run(Chain.builder().pause(Duration.ZERO).build());
        assertThat(refused.results()).isEmpty();
        assertThat(session.acknowledgeChanges()).containsExactly("tab " + tab.id() + " went to " + shop.url("/card"));

        session.cdp("Target.closeTarget", Map.of("targetId", tab.targetId()));
        assertThat(Waits.until(PATIENT, () -> !session.outsideChanges().isEmpty()))
                .isTrue();
        assertThat(session.bytesHeld()).isZero();
        assertThat(session.tab().isOpen()).isTrue();
    }
}
