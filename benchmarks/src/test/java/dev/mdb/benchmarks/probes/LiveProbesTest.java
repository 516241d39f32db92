package dev.mdb.benchmarks.probes;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveProbesTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    /** Saves the list as Notepad's "Unicode" does. */
    private boolean run(String list) throws IOException {
        return LiveProbes.run(
                Files.writeString(folder.resolve("list.txt"), list, UTF_16), ROOT, new PrintStream(out, true, UTF_8));
    }

    @Test
    void aPageThatLostItsStructureFails() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(Files.readAllBytes(ROOT.resolve("mdb-examples/pages/news.html")));
            exchange.close();
        });
        server.start();
        String site = "127.0.0.1:" + server.getAddress().getPort();
        try {
            assertThat(run(site + "/a\u00A0Shape=Feed items=8 # the front\r\n" + site + "/b tables=1"))
                    .isFalse();
        } finally {
            server.stop(0);
        }

        assertThat(out.toString(UTF_8))
                .contains("ok    " + site + "/a", "FAIL  " + site + "/b: tables=1, but it has 0");
    }

    @Test
    void withNothingInReachItSaysSoAndChecksTheSamples() throws IOException {
        int closed;
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            closed = socket.getLocalPort();
        }

        assertThat(run("127.0.0.1:" + closed + " shape=feed")).isTrue();
        assertThat(out.toString(UTF_8)).containsSubsequence("no network", "ok    mdb-examples/pages/article.html");
    }

    @Test
    void theListOfLiveSitesIsWellFormed() throws IOException {
        assertThat(Probe.parse(Files.readString(ROOT.resolve("benchmarks/probes/live.txt"))))
                .hasSize(8);
    }
}
