package dev.mdb.cdp;

import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * A script context in one document that shares its DOM but none of its variables, so the page cannot tamper with it.
 * What {@code reader.js} keeps in it lasts as long as the document.
 */
final class World {
    private final TabDriver tab;
    private final CompletableFuture<CdpValue> created;

    /** Asks for the context, and waits for it only when it is first used. */
    World(TabDriver tab, String frame) {
        this.tab = tab;
        this.created = tab.send("Page.createIsolatedWorld", Map.of("frameId", frame, "worldName", "mdb"));
    }

    private int id() {
        return tab.await(created).get("executionContextId").asInt();
    }

    /** Returns the value of an expression. */
    CdpValue run(String expression) {
        return Scripts.evaluate(tab, Map.of("expression", expression, "contextId", id(), "returnByValue", true))
                .get("value");
    }

    /** Returns an array as the protocol serialises it deeply, which names elements by the ids that a snapshot uses. */
    CdpValue describe(String expression) {
        Map<String, ?> deeply = Map.of("serialization", "deep", "maxDepth", 3);
        return Scripts.evaluate(
                        tab, Map.of("expression", expression, "contextId", id(), "serializationOptions", deeply))
                .get("deepSerializedValue")
                .get("value");
    }

    /** Evaluates an expression without waiting for it. */
    void tell(String expression) {
        tab.tell("Runtime.evaluate", Map.of("expression", expression, "contextId", id()));
    }
}
