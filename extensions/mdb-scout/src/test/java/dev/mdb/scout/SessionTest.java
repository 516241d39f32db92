package dev.mdb.scout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.cdp.CdpBrowser;
import dev.mdb.scout.internal.Waits;
import dev.mdb.spi.BackendSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How sessions begin and end, and what they may reach. */
class SessionTest {
    @TempDir
    Path folder;

    @Test
    void anAttachedBrowserKeepsItsTabsAndLosesTheMark() throws Exception {
        Process browser = new ProcessBuilder(
                        CdpBrowser.executable(BackendSettings.defaults()).toString(),
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--remote-debugging-port=0",
                        "--user-data-dir=" + folder,
                        "about:blank")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (Shop shop = new Shop()) {
            assertThat(Waits.until(
                            Duration.ofSeconds(60),
                            () -> folder.resolve("DevToolsActivePort").toFile().length() > 0))
                    .isTrue();
            SessionSettings attach =
                    SessionSettings.builder().attach(folder.toString()).build();
            String id;
            try (Session session = Session.open(attach)) {
                id = session.tab().id();
                session.tab().goTo(shop.url("/"));
                assertThat(session.tabs()).hasSize(2);
                assertThat(session.recordedTabs()).hasSize(1);
            }
            try (Session session = Session.open(attach)) {
                Tab earlier = session.tab(id);
                assertThat(earlier.js("document.title").asString()).isEqualTo("Lamp shop");
                assertThat(earlier.scripts().list())
                        .anyMatch(script -> script.url().endsWith("/shop.js"));
                assertThat(session.switchTo(earlier).click("Pay now").newEndpoints())
                        .hasSize(1);
            }
            assertThat(browser.isAlive()).isTrue();
        } finally {
            List<ProcessHandle> family = Stream.concat(Stream.of(browser.toHandle()), browser.descendants())
                    .toList();
            family.forEach(ProcessHandle::destroyForcibly);
            Waits.until(
                    Duration.ofSeconds(10),
                    () -> family.stream().noneMatch(one -> one.info().command().isPresent()));
        }
    }

    @Test
    void aLoginOutlastsTheSessionAndTheGuardHoldsThroughout() throws Exception {
        try (Shop shop = new Shop();
                Shop forbidden = new Shop()) {
            SessionSettings settings = SessionSettings.builder()
                    .headed(false)
                    .profileDir(folder.resolve("profile"))
                    .addressGuard((host, address, port) -> address.isLoopbackAddress() && port == shop.port()
                            ? Optional.empty()
                            : Optional.of("not the shop"))
                    .build();
            try (Session session = Session.open(settings)) {
                Tab tab = session.tab();
                tab.data()
                        .send(DataRequest.to(shop.url("/login"))
                                .withMethod("POST")
                                .withBody("u=ann&p=" + Shop.PASSWORD));
                assertThatThrownBy(() -> tab.goTo(shop.url("/moved?" + forbidden.url("/"))))
                        .hasMessageContaining("not the shop");
                assertThatThrownBy(() -> tab.data().send(DataRequest.to(forbidden.url("/"))))
                        .hasMessageContaining("not the shop");
                assertThatThrownBy(() -> tab.goTo(folder.toUri().toString())).hasMessageContaining("refuses files");
                assertThat(tab.goTo(shop.url("/catalogue.csv")).downloads())
                        .extracting(BrowserDownload::state)
                        .containsExactly(BrowserDownload.State.REFUSED);
            }
            try (Session session = Session.open(settings)) {
                assertThat(session.tab()
                                .data()
                                .send(DataRequest.to(shop.url("/api/echo")))
                                .body())
                        .endsWith("signed in: true");
            }
        }
    }
}
