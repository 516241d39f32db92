package dev.mdb.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.mdb.spi.AddressGuard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A web server on loopback that remembers what it was asked. */
final class Server implements AutoCloseable {
    record Asked(String method, String target, com.sun.net.httpserver.Headers headers, String body, long nanos) {
        String header(String name) {
            return headers.getFirst(name);
        }
    }

    final List<Asked> asked = new CopyOnWriteArrayList<>();
    private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    Server() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            asked.add(new Asked(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders(),
                    body,
                    System.nanoTime()));
            routes.getOrDefault(
                            exchange.getRequestURI().getPath(),
                            unknown -> send(unknown, 404, "<p>Not found".getBytes(UTF_8), "Content-Type", "text/html"))
                    .handle(exchange);
        });
        server.start();
    }

    /** Allows everything, and resolves every name to loopback. */
    static AddressGuard anyNameIsLoopback() {
        return guard((host, address, port) -> Optional.empty());
    }

    static AddressGuard guard(AddressGuard rule) {
        return new AddressGuard() {
            @Override
            public Optional<String> refusal(String host, InetAddress address, int port) {
                return rule.refusal(host, address, port);
            }

            @Override
            public List<InetAddress> resolve(String host) throws UnknownHostException {
                if (host.startsWith("dead.")) {
                    throw new UnknownHostException(host);
                }
                return List.of(InetAddress.getLoopbackAddress());
            }
        };
    }

    static void send(HttpExchange exchange, int status, byte[] body, String... headers) throws IOException {
        for (int i = 0; i < headers.length; i += 2) {
            exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
        }
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    int port() {
        return server.getAddress().getPort();
    }

    String url(String path) {
        return url("127.0.0.1", path);
    }

    String url(String host, String path) {
        return "http://" + host + ":" + port() + path;
    }

    String on(String path, HttpHandler handler) {
        routes.put(path, handler);
        return url(path);
    }

    String answer(String path, int status, String body, String... headers) {
        return on(path, exchange -> send(exchange, status, body.getBytes(UTF_8), headers));
    }

    String file(String path, String type, byte[] body) {
        return on(path, exchange -> send(exchange, 200, body, "Content-Type", type));
    }

    String file(String path, String type, String body) {
        return file(path, type, body.getBytes(UTF_8));
    }

    String page(String path, String html) {
        return file(path, "text/html; charset=utf-8", "<!doctype html>" + html);
    }

    List<Asked> askedFor(String path) {
        return asked.stream()
                .filter(each -> URI.create(each.target()).getPath().equals(path))
                .toList();
    }

    Asked last() {
        return asked.get(asked.size() - 1);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
