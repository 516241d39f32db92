package dev.mdb.benchmarks.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.benchmarks.stages.SamplePage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An article on loopback: as a static page, and as one whose script renders it 600 ms after it has loaded. */
final class Site implements AutoCloseable {
    /** Keeps a browser that mdb did not set up from calling its maker. */
    static final String LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

    static final String STATIC = SamplePage.ARTICLE.html(1);

    private static final String LAST_HEADING = "Part 11";
    private static final Pattern READY = Pattern.compile("Rendered at (\\d+)");
    private static final String LATE = """
            <!doctype html><meta charset=utf-8><title>Tides</title><main></main><template>CONTENT</template>
            <script>onload = () => setTimeout(() => {
              const main = document.querySelector('main');
              main.append(document.querySelector('template').content);
              main.querySelector('p').append('Rendered at ' + Date.now());
            }, 600)</script>
            """.replace("CONTENT", SamplePage.ARTICLE.content(1));

    private final HttpServer server;

    Site() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        serve("/static", STATIC);
        serve("/late", LATE);
        server.start();
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    /** Refuses a result that lacks the end of the article, so that nothing wins by giving up. */
    static void requireWhole(String result) {
        if (!result.contains(LAST_HEADING)) {
            throw new IllegalStateException("the article is not whole in: " + result);
        }
    }

    /** When the late page says that it rendered, by this machine's clock. */
    static long readyMillis(String result) {
        Matcher ready = READY.matcher(result);
        if (!ready.find()) {
            throw new IllegalStateException("the page had not rendered: " + result);
        }
        return Long.parseLong(ready.group(1));
    }

    private void serve(String path, String html) {
        byte[] body = html.getBytes(UTF_8);
        server.createContext(path, exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
