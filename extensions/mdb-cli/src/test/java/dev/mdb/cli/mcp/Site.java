package dev.mdb.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A web site on loopback, whose pages a test sets and changes. Each setter returns the address. */
final class Site implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, HttpHandler> pages = new ConcurrentHashMap<>();
    private final List<String> requested = new CopyOnWriteArrayList<>();

    Site() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            requested.add(path);
            try (exchange) {
                pages.getOrDefault(path, missing -> missing.sendResponseHeaders(404, -1))
                        .handle(exchange);
            }
        });
        server.start();
    }

    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    String page(String path, String title, String body) {
        return on(path, exchange -> sendPage(exchange, title, body));
    }

    String file(String path, String type, String content) {
        return on(path, exchange -> send(exchange, type, content.getBytes(UTF_8)));
    }

    String on(String path, HttpHandler handler) {
        pages.put(path, handler);
        return url(path);
    }

    long hits(String path) {
        return requested.stream().filter(path::equals).count();
    }

    static void sendPage(HttpExchange exchange, String title, String body) throws IOException {
        String html = "<!doctype html><html lang=en><title>" + title + "</title><body>" + body;
        send(exchange, "text/html; charset=utf-8", html.getBytes(UTF_8));
    }

    static void send(HttpExchange exchange, String type, byte[] content) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(200, content.length);
        exchange.getResponseBody().write(content);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
