package dev.mdb.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server with its guard on, which may reach the test's site as "localhost" but not by its number. */
class McpLimitsTest {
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
        for (String tool : new String[] {"download_document"}) {
            assertThat(agent.error(tool, "url", url)).contains("loopback", "--allow-private-network");
        }
        assertThat(site.hits("/private")).isZero();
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
    void wrongArgumentsAreToolErrorsThatSayWhatToGive() {
        assertThat(agent.error("download_document")).isEqualTo("url is missing; give a string");
        assertThat(agent.error("download_document", "link", "x")).contains("no argument \"link\"", "url, dest_dir");
        assertThat(agent.error("download_document", "url", site.url("/"), "private", "yes"))
                .contains("private", "true or false");
    }
}
