package dev.mdb.playwright;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import dev.mdb.cdp.CdpTransport;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A thread-safe transport inside one of Playwright's CDP sessions.
 *
 * <p>Playwright belongs to one thread, and its {@code send} blocks until the reply, which a hung page never gives. So
 * no command is sent that way. The session attaches to its own target a second time, and each command travels to that
 * inside {@code Target.sendMessageToTarget}, which the browser acknowledges at once. Replies come back as events.
 */
final class Tunnel implements CdpTransport {
    private final BlockingQueue<String> outbox = new LinkedBlockingQueue<>();
    // An empty entry marks the end.
    private final BlockingQueue<Optional<String>> inbox = new LinkedBlockingQueue<>();
    private final Runnable onClose;
    private volatile boolean closed;
    private volatile @Nullable RuntimeException failure;

    Tunnel(Runnable onClose) {
        this.onClose = onClose;
    }

    /**
     * Carries messages on the calling thread, which has to be Playwright's, until either end closes.
     *
     * @param dispatchUntil lets Playwright deliver events until a condition holds
     */
    void run(CDPSession session, Consumer<BooleanSupplier> dispatchUntil) {
        try {
            String inner = attachToOwnTarget(session);
            session.on(
                    "Target.receivedMessageFromTarget",
                    event -> inbox.add(Optional.of(event.get("message").getAsString())));
            session.on("Target.detachedFromTarget", event -> end());
            while (!closed) {
                String message = outbox.poll();
                if (message == null) {
                    dispatchUntil.accept(() -> closed || !outbox.isEmpty());
                } else {
                    JsonObject params = new JsonObject();
                    params.addProperty("sessionId", inner);
                    params.addProperty("message", message);
                    session.send("Target.sendMessageToTarget", params);
                }
            }
        } catch (RuntimeException e) {
            failure = e;
            throw e;
        } finally {
            end();
        }
    }

    private static String attachToOwnTarget(CDPSession session) {
        JsonObject params = new JsonObject();
        params.add(
                "targetId",
                session.send("Target.getTargetInfo")
                        .getAsJsonObject("targetInfo")
                        .get("targetId"));
        params.addProperty("flatten", false);
        return session.send("Target.attachToTarget", params).get("sessionId").getAsString();
    }

    @Override
    public void write(byte[] message) {
        outbox.add(new String(message, StandardCharsets.UTF_8));
    }

    @Override
    public byte @Nullable [] read() throws IOException {
        try {
            Optional<String> message = inbox.take();
            if (message.isEmpty() && failure != null) {
                throw new IOException("Playwright failed", failure);
            }
            return message.map(text -> text.getBytes(StandardCharsets.UTF_8)).orElse(null);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    @Override
    public void close() {
        end();
        onClose.run();
    }

    private void end() {
        closed = true;
        inbox.add(Optional.empty());
    }
}
