package dev.mdb.benchmarks.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Serves the soak's pages on loopback. It keeps nothing, so that it adds nothing to the heap that is measured. */
final class SoakSite implements AutoCloseable {
    enum Page {
        STATIC,
        FETCHING,
        /** Shows its words only after something is typed and a button is clicked. */
        ACTED_ON,
        ENDLESS_SCRIPT,
        DIALOGS,
        POP_UPS,
        REDIRECT_LOOP,
        STALLED_RESPONSE,
        NO_RESPONSE,
        DOWNLOAD,
        RENDERER_CRASH;

        private static final List<Page> SOUND = List.of(STATIC, FETCHING, STATIC, STATIC, ACTED_ON, STATIC, FETCHING);
        private static final List<Page> FAULTY =
                Stream.of(values()).filter(Page::misbehaves).toList();
        private static final int FAULT_EVERY = 20;

        /** Every twentieth page misbehaves, each in the next way. */
        static Page numbered(int number) {
            return number % FAULT_EVERY == FAULT_EVERY - 1
                    ? FAULTY.get(number / FAULT_EVERY % FAULTY.size())
                    : SOUND.get(number % SOUND.size());
        }

        boolean misbehaves() {
            return !SOUND.contains(this);
        }

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** How the words that only one page has start. */
    static final String PROOF = "This is report ";

    private static final int STALL_MILLIS = 15_000;
    private static final String PROSE =
            "<p>The tide came in over the flats, and <a href=/0>the boats</a> lifted one by one.".repeat(40);

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 256);

    SoakSite() throws IOException {
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.createContext("/text/", exchange -> send(exchange, proof(numberIn(exchange))));
        server.createContext("/favicon.ico", exchange -> send(exchange, " "));
        server.start();
    }

    /** The words that only this page has. */
    static String proof(int number) {
        return PROOF + number + " of the soak.";
    }

    String url(int number) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + number;
    }

    private void serve(HttpExchange exchange) throws IOException {
        int number = numberIn(exchange);
        String head = "<!doctype html><title>Tides</title><h1>Tides</h1>" + PROSE;
        String whole = head + "<p>" + proof(number);
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            switch (Page.numbered(number)) {
                case STATIC -> send(exchange, whole);
                case FETCHING ->
                    send(
                            exchange,
                            head + "<p id=out></p><script>fetch('/text/" + number
                                    + "').then(reply => reply.text()).then(text => out.append(text))</script>");
                case ACTED_ON ->
                    send(
                            exchange,
                            head + "<input id=n><button id=go>Show</button><p id=out></p><script>go.onclick = () =>"
                                    + " fetch('/text/' + n.value).then(reply => reply.text()).then(text => out.append(text))</script>");
                case ENDLESS_SCRIPT -> send(exchange, whole + "<script>for (;;);</script>");
                case DIALOGS ->
                    send(exchange, whole + "<script>alert(1); confirm(2); onbeforeunload = () => 'Stay'</script>");
                case POP_UPS -> send(exchange, whole + "<script>for (let i = 0; i < 20; i++) open('/0')</script>");
                case REDIRECT_LOOP -> {
                    exchange.getResponseHeaders().set("Location", "/" + number);
                    exchange.sendResponseHeaders(302, -1);
                }
                case STALLED_RESPONSE -> {
                    exchange.sendResponseHeaders(200, 0);
                    exchange.getResponseBody().write(whole.getBytes(UTF_8));
                    exchange.getResponseBody().flush();
                    Thread.sleep(STALL_MILLIS);
                }
                case NO_RESPONSE -> Thread.sleep(STALL_MILLIS);
                case DOWNLOAD -> {
                    exchange.getResponseHeaders().set("Content-Disposition", "attachment");
                    send(exchange, whole);
                }
                case RENDERER_CRASH ->
                    send(
                            exchange,
                            whole + "<script>let parent = document.body; for (let i = 0; i < 6000; i++)"
                                    + " parent = parent.appendChild(document.createElement('div')); parent.offsetTop</script>");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static int numberIn(HttpExchange exchange) {
        String path = exchange.getRequestURI().getPath();
        return Integer.parseInt(path.substring(path.lastIndexOf('/') + 1));
    }

    private static void send(HttpExchange exchange, String body) throws IOException {
        try (exchange) {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
