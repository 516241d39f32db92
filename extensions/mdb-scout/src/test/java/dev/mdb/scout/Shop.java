package dev.mdb.scout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;

/** A small shop on loopback. Its second page of results is for those who have signed in. */
public final class Shop implements AutoCloseable {
    public static final String CATALOGUE = "name,price\nBrass lamp,1299.50\n";
    public static final String PASSWORD = "hunter2-lamp";
    public static final String COOKIE = "c00k1e-of-ann";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final Ticker ticker;

    public Shop() throws IOException, InterruptedException {
        // Otherwise each small response waits for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0);
        ticker = new Ticker(anyPort);
        ticker.start();
        assertThat(ticker.started.await(30, TimeUnit.SECONDS)).isTrue();
        server = HttpServer.create(anyPort, 100);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                serve(exchange);
            }
        });
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port() + path;
    }

    private void serve(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String query = String.valueOf(exchange.getRequestURI().getQuery());
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        boolean signedIn =
                String.valueOf(exchange.getRequestHeaders().getFirst("Cookie")).contains(COOKIE);
        switch (path) {
            case "/" -> file(exchange, "index.html");
            case "/checkout", "/card" -> file(exchange, path.substring(1) + ".html");
            case "/shop.js" -> file(exchange, "shop.js");
            case "/about" -> send(exchange, 200, "text/html", "<title>About</title><h1>Since 1921</h1>");
            case "/legacy" -> {
                exchange.getResponseHeaders().add("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("<meta charset=shift_jis><p>電気スタンド".getBytes("Shift_JIS"));
            }
            case "/moved" -> redirect(exchange, query);
            case "/login" -> {
                if (body.equals("u=ann&p=" + PASSWORD)) {
                    exchange.getResponseHeaders().add("Set-Cookie", "visit=" + COOKIE + "; HttpOnly; Max-Age=600");
                    redirect(exchange, "/");
                } else {
                    file(exchange, "login.html");
                }
            }
            case "/catalogue.csv" -> {
                exchange.getResponseHeaders().add("Content-Disposition", "attachment; filename=catalogue.csv");
                send(exchange, 200, "text/csv", CATALOGUE);
            }
            case "/api/search" -> {
                if (!query.contains("page=2")) {
                    json(exchange, 200, """
                        {"page": 1, "items": [{"name": "Desk lamp", "price": {"cents": 4900}},
                          {"name": "Brass lamp", "price": {"cents": 129950}, "sale": true}]}""");
                } else if (signedIn
                        && "Bearer k3yk3y".equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                    json(
                            exchange,
                            200,
                            "{\"page\": 2, \"items\": [{\"name\": \"Paper lamp\", \"price\": {\"cents\": 900}}]}");
                } else {
                    json(exchange, 401, "{\"error\": \"sign in\"}");
                }
            }
            case "/api/echo" ->
                send(exchange, 200, "text/plain", exchange.getRequestMethod() + " " + body + " signed in: " + signedIn);
            case "/api/photo" -> send(exchange, 200, "text/plain", "Received " + body);
            case "/api/news" ->
                send(exchange, 200, "text/event-stream", "data: {\"headline\": \"Bulbs are back\"}\n\n");
            default ->
                json(
                        exchange,
                        path.startsWith("/api/") ? 200 : 404,
                        "{\"filler\": \"" + "x".repeat(path.contains("large") ? 500_000 : 10) + "\"}");
        }
    }

    private void file(HttpExchange exchange, String name) throws IOException {
        try (InputStream in = Shop.class.getResourceAsStream("shop/" + name)) {
            String text = new String(in.readAllBytes(), UTF_8)
                    .replace("$PORT", "" + port())
                    .replace("$SOCKET", "" + ticker.getPort());
            send(exchange, 200, name.endsWith(".js") ? "text/javascript" : "text/html", text);
        }
    }

    private static void redirect(HttpExchange exchange, String location) throws IOException {
        exchange.getResponseHeaders().add("Location", location);
        exchange.sendResponseHeaders(303, -1);
    }

    private static void json(HttpExchange exchange, int status, String json) throws IOException {
        send(exchange, status, "application/json", json);
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        exchange.getResponseHeaders().add("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        try {
            ticker.stop(1_000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Ticker extends WebSocketServer {
        final CountDownLatch started = new CountDownLatch(1);

        Ticker(InetSocketAddress address) {
            super(address, 1);
        }

        @Override
        public void onStart() {
            started.countDown();
        }

        @Override
        public void onMessage(WebSocket socket, String message) {
            socket.send("{\"ticker\": {\"visitors\": 31337}}");
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake handshake) {}

        @Override
        public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

        @Override
        public void onError(WebSocket socket, Exception failure) {}
    }
}
