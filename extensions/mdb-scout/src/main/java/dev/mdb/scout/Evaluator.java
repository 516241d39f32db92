package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.text.Texts;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Runs the user's JavaScript as a console does. */
final class Evaluator {
    static final String TO_JSON = Texts.resource("to-json.js");

    private static final int MAX_RESULT = 16 << 20;
    private static final int TIMEOUT_MILLIS = 25_000;

    private Evaluator() {}

    static CdpValue run(Page page, String code, String frame) {
        Optional<Page.Context> context = frame.isEmpty() ? Optional.empty() : Optional.of(frameAt(page, frame));
        Page.Channel channel = context.map(Page.Context::channel).orElse(page.main);
        try {
            CdpValue reply = evaluate(page, channel, context, code);
            if (Page.describe(reply.get("exceptionDetails")).startsWith("SyntaxError: Illegal return")) {
                reply = evaluate(page, channel, context, "(async () => {" + code + "\n})()");
            }
            CdpValue result = Page.checked(reply);
            if (result.get("subtype").asString().equals("promise")) {
                result = Page.checked(
                        page.call(channel, "Runtime.awaitPromise", Map.of("promiseObjectId", result.get("objectId"))));
            }
            if (!result.get("objectId").isPresent()) {
                return result.get(result.get("unserializableValue").isPresent() ? "unserializableValue" : "value");
            }
            CdpValue json = Page.checked(page.call(
                    channel,
                    "Runtime.callFunctionOn",
                    Map.of(
                            "objectId",
                            result.get("objectId"),
                            "functionDeclaration",
                            "function () { return (" + TO_JSON + ")(this, " + MAX_RESULT + "); }")));
            return CdpValue.ofJson("{\"value\":" + json.get("value").asString() + "}")
                    .get("value");
        } catch (CdpException e) {
            throw new MdbException(
                    Kind.TIMEOUT,
                    null,
                    "the code did not run to its end (" + e.getMessage() + ")",
                    "keep it under 25 s, and within one document",
                    e);
        } finally {
            page.release();
        }
    }

    private static CdpValue evaluate(Page page, Page.Channel channel, Optional<Page.Context> context, String code) {
        Map<String, Object> params = new HashMap<>(Map.of(
                "expression",
                code,
                "replMode",
                true,
                "awaitPromise",
                true,
                "userGesture",
                true,
                "timeout",
                TIMEOUT_MILLIS,
                "objectGroup",
                "mdb"));
        context.ifPresent(frame -> params.put("contextId", frame.id()));
        return page.call(channel, "Runtime.evaluate", params);
    }

    private static Page.Context frameAt(Page page, String part) {
        return page.contexts.entrySet().stream()
                .filter(frame -> !frame.getKey().equals(page.main.targetId()))
                .map(Map.Entry::getValue)
                .filter(context -> page.unlessGone(() -> page.evaluate(context, "location.href", true))
                        .filter(url -> url.get("value").asString().contains(part))
                        .isPresent())
                .findFirst()
                .orElseThrow(() -> Problems.missing("no frame's address holds \"" + part + "\"", "check it"));
    }
}
