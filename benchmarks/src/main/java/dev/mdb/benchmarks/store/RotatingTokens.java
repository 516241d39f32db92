package dev.mdb.benchmarks.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.mdb.engine.Engine;
import dev.mdb.store.ScanResult;
import dev.mdb.store.WatchRequest;
import dev.mdb.store.Watches;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** Scans, through the browser, a page that has new tokens on every load; then changes its price, and scans twice more. */
public final class RotatingTokens {
    private static final String PAGE = """
            <!doctype html><title>Kettle</title><meta name="csrf" content="TOKEN">
            <nav><a href="/?s=TOKEN">Shop</a> <a href="/logout?auth=TOKEN">Sign out</a>
            <a href="/basket?s=TOKEN"><img src="/basket.png?v=TOKEN" width="24" height="24"></a></nav>
            <main id="TOKEN"><h1>Kettle</h1>
            <img src="/kettle.jpg?sig=TOKEN" alt="A steel kettle" width="400" height="300">
            <p>A steel kettle that holds two litres. <a href="/buy_(now)?t=TOKEN">Buy it</a></p>
            <table><tr><th>Size<th>Price<tr><td><a href="/large?t=TOKEN">Large</a><td>$PRICE</table>
            <form action="/add?t=TOKEN"><input type="hidden" name="csrf" value="TOKEN"><button>Add</button></form>
            <p hidden>TOKEN</p></main><script>const session = "TOKEN"</script>
            """;

    private RotatingTokens() {}

    /** Takes the number of scans before the price changes, 100 by default. */
    public static void main(String[] args) throws IOException {
        int scans = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        List<ScanResult> results = run(scans);
        long quiet = results.stream()
                .limit(scans)
                .filter(result -> result.status() == ScanResult.Status.OK)
                .count();
        System.out.println(quiet + " of " + scans + " scans were ok. After the price changed:");
        results.stream().skip(scans).forEach(result -> System.out.println(result.toJson()));
    }

    static List<ScanResult> run(int scans) throws IOException {
        AtomicInteger price = new AtomicInteger(20);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String page = PAGE.replace("TOKEN", UUID.randomUUID().toString()).replace("PRICE", price.toString());
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(page.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        try (Scratch scratch = new Scratch();
                Engine engine = Scratch.engine(scratch.folder)) {
            Watches watches = engine.watches();
            watches.add(WatchRequest.of("localhost:" + server.getAddress().getPort() + "/kettle"));
            List<ScanResult> results = new ArrayList<>();
            for (int scan = 0; scan < scans + 2; scan++) {
                price.set(scan < scans ? 20 : 18);
                results.addAll(watches.scan(List.of()));
            }
            return results;
        } finally {
            server.stop(0);
        }
    }
}
