package dev.mdb.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server with its guard on, which may reach the test's site as "localhost" but not by its number. */
class McpLimitsTest {
    static final List<String> LOADERS = List.of(
            "fetch_page",
            "page_outline",
            "page_links",
            "page_forms",
            "download_document",
            "package_page",
            "archive_page",
            "watch_add");

    @TempDir
    static Path home;

    private static Site site;
    private static Agent agent;

    @BeforeAll
    static void start() {
        site = new Site();
        agent = new Agent(home, Map.of(), "--allow-host", "localhost", "--allow-dir", home + "/project");
    }

    @AfterAll
    static void stop() {
        agent.close();
        site.close();
    }

    private static String allowed(String url) {
        return url.replace("127.0.0.1", "localhost");
    }

    @Test
    void theGuardKeepsToolsFromPrivateAddresses() {
        String url = site.page("/private", "Private", "<p>Not for agents.");
        for (String tool : LOADERS) {
            assertThat(agent.error(tool, "url", url)).as(tool).contains("loopback", "--allow-private-network");
        }
        assertThat(agent.error("submit_form", "url", url, "fields", Map.of("q", "x")))
                .contains("--allow-private-network");
        assertThat(site.hits("/private")).isZero();
    }

    @Test
    void anAllowedPageCannotLeadPastTheGuard() {
        String inner = site.page("/inner", "Inner", "<p>Not for agents.");
        String redirect = site.on("/onward", exchange -> {
            exchange.getResponseHeaders().set("Location", inner);
            exchange.sendResponseHeaders(302, -1);
        });
        assertThat(agent.error("fetch_page", "url", allowed(redirect))).contains("loopback");
        assertThat(agent.error("download_document", "url", allowed(redirect))).contains("loopback");
        String framing = site.page("/framing", "Outer", "<p>Open to all.</p><iframe src='" + inner + "'></iframe>");
        assertThat(agent.text("fetch_page", "url", allowed(framing))).contains("Open to all.");
        assertThat(site.hits("/inner")).isZero();
    }

    @Test
    void filesGoOnlyUnderTheAllowedFolders() throws IOException {
        String url = allowed(site.file("/tides.csv", "text/csv", "high,06:12\n"));
        assertThat(agent.text("download_document", "url", url, "dest_dir", "sea"))
                .isEqualTo("downloaded: " + home.resolve("downloads/sea/tides.csv") + "\nsize: 0.0 KB\ntype: text/csv");
        agent.text("download_document", "url", url, "dest_dir", home + "/project");
        assertThat(home.resolve("project/tides.csv")).hasContent("high,06:12");

        Path outside = Files.createDirectory(home.resolve("downloads-other"));
        Files.createSymbolicLink(home.resolve("downloads/link"), outside);
        for (String tool : new String[] {"download_document", "package_page"}) {
            for (String folder : new String[] {outside.toString(), "../downloads-other", "link", "link/new"}) {
                assertThat(agent.error(tool, "url", url, "dest_dir", folder)).contains("outside", "--allow-dir");
            }
        }
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void aScanDoesNotReadTheFileThatTheUserWatches() throws IOException {
        Path diary = Files.writeString(home.resolve("diary.html"), "<p>Dear diary.");
        Files.writeString(
                Files.createDirectories(home.resolve("data/watch")).resolve("watches.json"),
                "{\"diary\": {\"url\": \"" + diary.toUri() + "\", \"private\": false}}");
        assertThat(agent.data("watch_scan").at("/0/error").asText()).contains("never reads files");
    }

    @Test
    void wrongArgumentsAreToolErrorsThatSayWhatToGive() {
        assertThat(agent.error("download_document")).isEqualTo("url is missing; give a string");
        assertThat(agent.error("download_document", "link", "x")).contains("no argument \"link\"", "url, dest_dir");
        assertThat(agent.error("download_document", "url", site.url("/"), "private", "yes"))
                .contains("private", "true or false");
    }
}
