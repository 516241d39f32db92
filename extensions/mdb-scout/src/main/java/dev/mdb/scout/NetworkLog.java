package dev.mdb.scout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.html.WebText;
import dev.mdb.scout.DataRecord.Received;
import dev.mdb.scout.DataRecord.Sent;
import dev.mdb.scout.internal.Waits;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Texts;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a tab's network events into records. Thread-safe. */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners may not wait.
final class NetworkLog implements Page.Recorder {
    private static final int MAX_OPEN = 20_000;
    private static final int MAX_POSTED = 1 << 20;
    private static final int MAX_URL = 16_384;
    // A response that has begun and then is silent for this long is a stream, or one that the page does not read.
    private static final Duration STALLED = Duration.ofSeconds(1);
    private static final Pattern TEXT = Pattern.compile("^$|^text/|json|xml|javascript|graphql|urlencoded|x-component");

    private static final class Open {
        final int id;
        final String loader;
        long heardAt = System.nanoTime();
        long size;
        boolean answered;
        boolean finished;
        boolean keepsBody;
        String mimeType = "";
        String contentType = "";

        @Nullable
        ByteArrayOutputStream stream;

        Open(int id, String loader) {
            this.id = id;
            this.loader = loader;
        }
    }

    private final String tab;
    private final RecordStore store;
    private final Consumer<DataRecord> onEnd;
    private final Map<String, Open> open = new LinkedHashMap<>();
    private long activeAt = System.nanoTime();

    NetworkLog(String tab, RecordStore store, Consumer<DataRecord> onEnd) {
        this.tab = tab;
        this.store = store;
        this.onEnd = onEnd;
    }

    @Override
    public void listenTo(Page.Channel channel) {
        CdpSession session = channel.session();
        session.onAny((name, event) -> handle(session, name, event));
        // Kept outside the page's process, bodies outlast a navigation, and the answer to an upload is not dropped.
        session.send(
                "Network.enable",
                Map.of(
                        "maxPostDataSize",
                        MAX_POSTED,
                        "enableDurableMessages",
                        true,
                        "maxTotalBufferSize",
                        4 * store.maxBody(),
                        "maxResourceBufferSize",
                        store.maxBody()));
    }

    /** Whether no request after this record is under way, and none has begun or ended for this long. */
    synchronized boolean isIdle(int afterId, Duration quiet) {
        return Waits.hasPassed(quiet, activeAt)
                && open.values().stream()
                        .noneMatch(request -> request.id > afterId
                                && (request.finished
                                        || !request.answered
                                        || !Waits.hasPassed(STALLED, request.heardAt)));
    }

    private synchronized void handle(CdpSession session, String name, CdpValue event) {
        if (name.equals("Page.frameNavigated")
                && !event.get("frame").get("parentId").isPresent()) {
            abandonAllBut(event.get("frame").get("loaderId").asString());
        }
        if (!name.startsWith("Network.") || name.endsWith("ExtraInfo")) {
            return;
        }
        String key = event.get("requestId").asString();
        Open request = open.get(key);
        if (name.equals("Network.requestWillBeSent")) {
            if (request != null && event.get("redirectResponse").isPresent()) {
                answer(request, event.get("redirectResponse"));
                end(key, "", "");
            }
            begin(key, event);
        } else if (name.equals("Network.webSocketCreated")) {
            String url = event.get("url").asString();
            track(key, Sent.bare(DataRecord.Type.ASSET, EndpointNames.of("GET", url, ""), "GET", url), "");
        } else if (request != null) {
            request.heardAt = System.nanoTime();
            follow(session, name, key, request, event);
        }
    }

    private void follow(CdpSession session, String name, String key, Open request, CdpValue event) {
        switch (name) {
            case "Network.responseReceived" -> {
                answer(request, event.get("response"));
                if (request.mimeType.equals("text/event-stream")
                        && !event.get("type").asString().equals("EventSource")) {
                    readAsStream(session, key, request);
                }
            }
            case "Network.webSocketHandshakeResponseReceived" -> {
                answer(request, event.get("response"));
                store.update(request.id, received -> received.ended("", ""));
            }
            case "Network.dataReceived" -> {
                request.size += event.get("dataLength").asInt();
                streamed(request, event.get("data").asString());
            }
            case "Network.loadingFinished" -> finish(session, key, request);
            case "Network.loadingFailed" -> end(key, "", event.get("errorText").asString());
            case "Network.webSocketClosed" -> end(key, "", "closed");
            case "Network.webSocketFrameSent" -> frame(request, "SEND", event.get("response"));
            case "Network.webSocketFrameReceived" -> frame(request, "RECEIVE", event.get("response"));
            case "Network.eventSourceMessageReceived" ->
                message(
                        request,
                        DataRecord.Type.EVENT_STREAM,
                        "EVENT",
                        Received.of(event.get("data").asString()));
            default -> {}
        }
    }

    private void begin(String key, CdpValue event) {
        CdpValue request = event.get("request");
        String url = request.get("url").asString();
        if (!url.startsWith("http")) {
            return;
        }
        DataRecord.Type type = switch (event.get("type").asString()) {
            case "Document" -> DataRecord.Type.DOCUMENT;
            case "XHR", "Fetch" -> DataRecord.Type.API;
            default -> DataRecord.Type.ASSET;
        };
        String method = request.get("method").asString();
        String body = request.get("postData").asString();
        boolean whole = url.length() <= MAX_URL && (!request.get("hasPostData").asBoolean() || !body.isEmpty());
        Sent sent = new Sent(
                type,
                EndpointNames.of(method, url, body),
                method,
                Texts.cut(url, MAX_URL),
                headers(request.get("headers")),
                body,
                whole);
        track(key, sent, event.get("loaderId").asString()).keepsBody = type != DataRecord.Type.ASSET;
    }

    private Open track(String key, Sent sent, String loader) {
        if (open.size() >= MAX_OPEN) {
            end(open.keySet().iterator().next(), "", "too many requests were open to follow this one");
        }
        Open request = new Open(store.add(tab, sent, Received.NOTHING).id(), loader);
        open.put(key, request);
        activeAt = System.nanoTime();
        return request;
    }

    private void answer(Open request, CdpValue response) {
        request.answered = true;
        request.mimeType = response.get("mimeType").asString();
        request.contentType =
                request.mimeType + "; charset=" + response.get("charset").asString();
        Received head = new Received(response.get("status").asInt(), headers(response.get("headers")), "", "", false);
        store.update(request.id, nothing -> head);
    }

    static boolean isText(String mimeType) {
        return TEXT.matcher(mimeType).find();
    }

    private void finish(CdpSession session, String key, Open request) {
        if (!request.keepsBody) {
            end(key, "", "");
        } else if (!isText(request.mimeType)) {
            end(key, "", request.size + " bytes of " + request.mimeType);
        } else if (request.size > store.maxBody()) {
            end(key, "", store.tooLong());
        } else {
            request.finished = true;
            session.send("Network.getResponseBody", Map.of("requestId", key)).whenComplete((reply, failure) -> {
                if (failure != null) {
                    end(key, "", request.size == 0 ? "" : "the browser no longer had the body");
                } else {
                    String body = reply.get("body").asString();
                    // The browser hands over as bytes what is not UTF-8.
                    boolean bytes = reply.get("base64Encoded").asBoolean();
                    end(key, bytes ? WebText.decode(decode(body), request.contentType) : body, "");
                }
            });
        }
    }

    private synchronized void end(String key, String body, String note) {
        Open request = open.remove(key);
        if (request != null) {
            activeAt = System.nanoTime();
            store.update(request.id, received -> received.ended(body, note)).ifPresent(onEnd);
        }
    }

    // The browser says nothing more of the requests of a document that it has left.
    private void abandonAllBut(String loader) {
        new ArrayList<>(open.keySet()).forEach(key -> {
            Open request = open.get(key);
            if (request != null && !request.finished && !request.loader.equals(loader)) {
                end(key, "", "the page was left");
            }
        });
    }

    private void frame(Open socket, String direction, CdpValue frame) {
        String payload = frame.get("payloadData").asString();
        boolean text = frame.get("opcode").asInt() == 1;
        message(
                socket,
                DataRecord.Type.WEB_SOCKET,
                direction,
                Received.NOTHING.ended(payload, text ? "" : "binary, in base64"));
    }

    private void message(Open stream, DataRecord.Type type, String method, Received content) {
        store.find(stream.id).ifPresent(opening -> {
            String url = opening.sent().url();
            onEnd.accept(store.add(tab, Sent.bare(type, EndpointNames.of(method, url, ""), method, url), content));
        });
    }

    // An event stream that a script reads by fetch has no events of its own, and may never finish.
    private void readAsStream(CdpSession session, String key, Open request) {
        session.send("Network.streamResourceContent", Map.of("requestId", key)).thenAccept(reply -> {
            synchronized (this) {
                request.keepsBody = false;
                request.stream = new ByteArrayOutputStream();
                streamed(request, reply.get("bufferedData").asString());
            }
        });
    }

    private void streamed(Open request, String base64) {
        ByteArrayOutputStream pending = request.stream;
        if (pending == null) {
            return;
        }
        byte[] held = pending.toByteArray();
        byte previous = held.length == 0 ? 0 : held[held.length - 1];
        for (byte next : decode(base64)) {
            if (next == '\n' && previous == '\n') {
                String data = pending.toString(UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("data:"))
                        .map(line -> line.substring("data:".length()).stripLeading())
                        .collect(Collectors.joining("\n"));
                pending.reset();
                if (!data.isEmpty()) {
                    message(request, DataRecord.Type.EVENT_STREAM, "EVENT", Received.of(data));
                }
            } else if (next != '\r') {
                previous = next;
                if (pending.size() < MAX_POSTED) {
                    pending.write(next);
                }
            }
        }
    }

    private static byte[] decode(String base64) {
        return Base64.getDecoder().decode(base64);
    }

    static Map<String, String> headers(CdpValue headers) {
        Map<String, String> values = new LinkedHashMap<>();
        headers.asMap().forEach((name, value) -> {
            String lower = name.toLowerCase(Locale.ROOT);
            if (!lower.equals("cookie") && !lower.equals("set-cookie")) {
                values.put(lower, value.asString());
            }
        });
        return values;
    }
}
