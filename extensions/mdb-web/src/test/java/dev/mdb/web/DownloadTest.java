package dev.mdb.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.MdbException.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest extends WebTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /a/report.pdf | inline                                                   | report.pdf
            /x            | attachment; filename="a; b.csv"                          | a; b.csv
            /x            | attachment; filename=old.txt; filename*=UTF-8''a%20b+.txt | a b+.txt
            /x            | attachment; filename="../../.bashrc.txt"                 | bashrc.txt
            /x            | attachment; filename="..\\..\\CON.txt"                   | _CON.txt
            /x            | attachment; filename=".."                                | x.pdf
            /x            | attachment; filename*=UTF-8''a%1B%E2%80%AEfdp.exe        | a_fdp.exe
            /             | inline                                                   | 127.0.0.1.pdf
            """)
    void theNameIsSafe(String path, String disposition, String name) throws IOException {
        String url =
                server.answer(path, 200, "data", "Content-Type", "application/pdf", "Content-Disposition", disposition);
        withoutBrowser().download(url, folder.resolve("new"), DownloadOptions.defaults());
        assertThat(files(folder)).containsExactly("new/" + name);
    }

    @Test
    void nothingIsReplacedAndProgressIsReported() throws IOException {
        byte[] bytes = "x".repeat(300_000).getBytes(UTF_8);
        String url = server.file("/src.tar.gz", "application/gzip", bytes);
        Files.writeString(folder.resolve("src.tar.gz"), "mine");
        List<Long> steps = new ArrayList<>();
        DownloadOptions options = DownloadOptions.builder()
                .referer("https://a.example/page")
                .progress((done, total) -> steps.add(100 * done / total.orElseThrow()))
                .build();
        Download file = withoutBrowser().download(url, folder, options);
        assertThat(file.path()).hasFileName("src-1.tar.gz").hasBinaryContent(bytes);
        assertThat(file.size()).isEqualTo(bytes.length);
        assertThat(folder.resolve("src.tar.gz")).hasContent("mine");
        assertThat(steps).isSorted().hasSizeGreaterThan(3).endsWith(100L);
        assertThat(server.last().header("Referer")).isEqualTo("https://a.example/page");
    }

    @Test
    void aFailureLeavesNoFile() throws IOException {
        String broken = server.on("/broken.zip", exchange -> {
            exchange.sendResponseHeaders(200, 100_000);
            exchange.getResponseBody().write(new byte[50_000]);
            exchange.getResponseBody().flush();
            throw new IOException("the server drops the connection");
        });
        Web web = withoutBrowser();
        failure(Kind.NETWORK, () -> web.download(broken, folder, DownloadOptions.defaults()));
        failure(
                Kind.TOO_LARGE,
                () -> web.download(
                        broken, folder, DownloadOptions.builder().maxBytes(10).build()));
        assertThat(failure(Kind.NETWORK, () -> web.download(server.url("/none"), folder, DownloadOptions.defaults())))
                .hasMessageContaining("404");
        assertThat(files(folder)).isEmpty();
    }
}
