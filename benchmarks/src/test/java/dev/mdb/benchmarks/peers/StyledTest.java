package dev.mdb.benchmarks.peers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class StyledTest {
    @Test
    void onlyWhatHasBeenRenderedHasTheTextOfAScript() throws Exception {
        byte[] page = "<main></main><script>document.querySelector('main').append('High water is at six.')</script>"
                .getBytes(UTF_8);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().set("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, page.length);
                exchange.getResponseBody().write(page);
            }
        });
        server.start();
        try {
            String row = "plain\thttp://127.0.0.1:" + server.getAddress().getPort() + "/\tmain";
            assertThat(Styled.run(List.of(row), Duration.ZERO))
                    .containsPattern("\\| mdb \\| [\\d.]+ \\| 1.000 \\|")
                    .contains("html2md, as served | 0.000", "html2md, as rendered | 1.000");
        } finally {
            server.stop(0);
        }
    }
}
