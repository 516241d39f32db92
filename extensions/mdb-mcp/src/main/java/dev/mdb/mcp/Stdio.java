package dev.mdb.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mdb.mcp.tool.Json;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;

/**
 * The protocol's lines on two streams. Each of the SDK's own transports serves only one of its two servers, and the one
 * for the revisions with a handshake has no cancellation.
 */
final class Stdio implements McpServerTransportProvider {
    static final int MAX_LINE_BYTES = 16 << 20;
    // A script pipes in its requests and closes at once; a client that has left should not be outlived for long.
    private static final Duration LAST_ANSWERS = Duration.ofSeconds(1);

    private final InputStream in;
    private final OutputStream out;
    private final Consumer<String> notes;
    private final Object writing = new Object();
    private final Map<JsonNode, Disposable> running = new ConcurrentHashMap<>();
    private @Nullable McpServerSession session;
    private boolean unwritable;

    Stdio(InputStream in, OutputStream out, Consumer<String> notes) {
        this.in = new BufferedInputStream(in);
        this.out = out;
        this.notes = notes;
    }

    /** Serves until the input ends, and then cancels what is still running. */
    void serve(Sessionless sessionless) {
        try {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (int next = 0; next >= 0; ) {
                next = in.read();
                if (next < 0 || next == '\n') {
                    receive(line, sessionless);
                    line.reset();
                } else if (line.size() <= MAX_LINE_BYTES) {
                    line.write(next);
                }
            }
            awaitLastAnswers();
        } catch (IOException e) {
            notes.accept("standard input cannot be read (" + e.getMessage() + "), so the server ends");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            running.values().forEach(Disposable::dispose);
        }
    }

    private void receive(ByteArrayOutputStream line, Sessionless sessionless) {
        if (line.size() > MAX_LINE_BYTES) {
            refuse(null, ErrorCodes.INVALID_REQUEST, "the message is over 16 MiB; send less");
            return;
        }
        String text = line.toString(UTF_8);
        JsonNode message;
        try {
            message = Json.MAPPER.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (JsonProcessingException e) {
            refuse(null, ErrorCodes.PARSE_ERROR, "this is not JSON; send one message on each line");
            return;
        }
        JsonNode id = message.get("id");
        boolean validId = id != null && (id.isTextual() || id.isInt() || id.isLong());
        if (message.path("method").isTextual() && (id == null || validId)) {
            dispatch(id, message.path("method").asText(), message.path("params"), sessionless);
        } else if (!message.isMissingNode() && !message.has("result") && !message.has("error")) {
            refuse(validId ? id : null, ErrorCodes.INVALID_REQUEST, "this is no request; send one JSON-RPC object");
        }
    }

    private void dispatch(@Nullable JsonNode id, String method, JsonNode params, Sessionless sessionless) {
        Object plain = params.isObject() ? Json.toMap(params) : Map.of();
        if (id != null && method.equals("ping")) {
            // It may come before the handshake, which the SDK would wait for.
            write(Map.of("jsonrpc", "2.0", "id", id, "result", Map.of()));
        } else if (id != null) {
            Object plainId = id.isTextual() ? id.asText() : id.numberValue();
            request(
                    id,
                    () -> Sessionless.takes(params)
                            ? sessionless
                                    .answer(method, plainId, plain)
                                    .doOnNext(this::write)
                                    .then()
                            : session().handle(new JSONRPCRequest(method, plainId, plain)));
        } else if (method.equals("notifications/cancelled")) {
            Disposable call = running.get(params.path("requestId"));
            if (call != null) {
                call.dispose();
            }
        } else {
            Mono.defer(() -> session().handle(new JSONRPCNotification(method, plain)))
                    .subscribe(none -> {}, failure -> notes.accept(method + " was not understood: " + failure));
        }
    }

    private void request(JsonNode id, Supplier<Mono<Void>> work) {
        // It is listed first, since it may be answered before "subscribe" returns.
        Disposable.Swap call = Disposables.swap();
        running.put(id, call);
        call.update(Mono.defer(work)
                .doFinally(signal -> finished(id, call))
                .subscribe(
                        none -> {},
                        failure -> refuse(id, ErrorCodes.INVALID_PARAMS, String.valueOf(failure.getMessage()))));
    }

    private synchronized void finished(JsonNode id, Disposable call) {
        running.remove(id, call);
        notifyAll();
    }

    private synchronized void awaitLastAnswers() throws InterruptedException {
        long deadline = System.nanoTime() + LAST_ANSWERS.toNanos();
        while (!running.isEmpty() && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    private void refuse(@Nullable JsonNode id, int code, String message) {
        ObjectNode response = Json.object().put("jsonrpc", "2.0").set("id", id);
        response.putObject("error").put("code", code).put("message", message);
        write(response);
    }

    private void write(Object message) {
        byte[] line = (Json.MAPPER.valueToTree(message) + "\n").getBytes(UTF_8);
        synchronized (writing) {
            try {
                out.write(line);
                out.flush();
            } catch (IOException e) {
                if (!unwritable) {
                    notes.accept("the client takes no more answers (" + e.getMessage() + ")");
                }
                unwritable = true;
            }
        }
    }

    private McpServerSession session() {
        return Objects.requireNonNull(session, "no server has been built on this transport");
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(new McpServerTransport() {
            @Override
            public Mono<Void> sendMessage(JSONRPCMessage message) {
                return Mono.fromRunnable(() -> write(message));
            }

            @Override
            public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
                return Json.MAPPER.convertValue(data, Json.MAPPER.constructType(type.getType()));
            }

            @Override
            public Mono<Void> closeGracefully() {
                return Mono.empty();
            }
        });
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return session().sendNotification(method, params);
    }

    @Override
    public Mono<Void> closeGracefully() {
        return session().closeGracefully();
    }
}
