package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.Waits;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Json;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Sends a request from a blank page that stands at the request's own origin, in a tab that lasts only as long. So the
 * browser's cookies, proxy and guard apply, and the rules of the user's page on what it may fetch do not.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failure here shows as that of the request.
final class Replayer {
    static final String BLANK = "about:blank#mdb-request";

    private static final String FETCH = Texts.resource("replay.js");
    // Scripts may not set these, but servers check them.
    private static final Set<String> RESTORED = Set.of("origin", "referer", "user-agent");

    private final Tab tab;
    private final Session session;
    private volatile String error = "";
    private volatile String lastUrl = "";

    Replayer(Tab tab) {
        this.tab = tab;
        this.session = tab.session;
    }

    DataRecord send(DataRequest request) {
        if (!request.body.isEmpty() && Set.of("GET", "HEAD").contains(request.method)) {
            throw Problems.badArgument("a " + request.method + " request has no body", "use POST, or parameters");
        }
        String target = session.cdp("Target.createTarget", Map.of("url", BLANK, "background", true))
                .get("targetId")
                .asString();
        try {
            return record(request, fetch(session.browser.attachTab(target), request));
        } finally {
            session.browser.session().send("Target.closeTarget", Map.of("targetId", target));
        }
    }

    private CdpValue fetch(CdpSession helper, DataRequest request) {
        AtomicBoolean restored = new AtomicBoolean();
        helper.on("Fetch.requestPaused", paused -> {
            Map<String, Object> answer = new HashMap<>(Map.of("requestId", paused.get("requestId")));
            String type = paused.get("resourceType").asString();
            if (!type.equals("XHR") && !type.equals("Fetch")) {
                answer.putAll(Map.of(
                        "responseCode",
                        200,
                        "body",
                        "",
                        "responseHeaders",
                        List.of(header("content-type", "text/html"))));
                helper.send("Fetch.fulfillRequest", answer);
                return;
            }
            lastUrl = paused.get("request").get("url").asString();
            if (restored.compareAndSet(false, true)) {
                answer.put("headers", withRestored(paused.get("request").get("headers"), request));
            }
            helper.send("Fetch.continueRequest", answer);
        });
        helper.on(
                "Network.loadingFailed",
                failed -> error = failed.get("corsErrorStatus").isPresent()
                        ? "CORS"
                        : failed.get("errorText").asString());
        helper.send("Network.enable", Map.of());
        helper.send("Network.setBypassServiceWorker", Map.of("bypass", true));
        helper.call("Fetch.enable", Map.of(), Page.TIMEOUT);
        helper.call("Page.navigate", Map.of("url", request.origin() + "/"), Page.TIMEOUT);
        List<Object> arguments =
                List.of(request.url, request.method, request.headers, request.body, session.store.maxBody());
        CdpValue reply = Waits.await(
                helper.send(
                        "Runtime.evaluate",
                        Map.of(
                                "expression",
                                "(" + FETCH + ")(..." + Json.write(arguments) + ")",
                                "awaitPromise",
                                true,
                                "returnByValue",
                                true)),
                Page.TIMEOUT);
        if (reply.get("exceptionDetails").isPresent() && !lastUrl.isEmpty()) {
            Waits.until(Duration.ofSeconds(1), () -> !error.isEmpty());
            MdbException cause = error.equals("CORS")
                    ? Problems.missing(
                            "it redirects to another origin, " + Secrets.maskUrl(lastUrl), "send a request there")
                    : session.browser.loadFailure(lastUrl, error);
            throw new MdbException(cause.kind(), Secrets.maskUrl(request.url), cause.problem(), cause.remedy(), cause);
        }
        return Page.checked(reply).get("value");
    }

    private static List<Map<String, String>> withRestored(CdpValue sent, DataRequest request) {
        Map<String, String> headers = NetworkLog.headers(sent);
        headers.remove("referer");
        request.headers.forEach((name, value) -> {
            if (RESTORED.contains(name) && !value.isEmpty()) {
                headers.put(name, value);
            }
        });
        return headers.entrySet().stream()
                .map(entry -> header(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Map<String, String> header(String name, String value) {
        return Map.of("name", name, "value", value);
    }

    private DataRecord record(DataRequest request, CdpValue response) {
        Map<String, String> headers = NetworkLog.headers(response.get("headers"));
        String type = headers.getOrDefault("content-type", "");
        int size = response.get("size").asInt();
        String problem = size > session.store.maxBody()
                ? session.store.tooLong()
                : NetworkLog.isText(type) ? "" : size + " bytes of " + type;
        String moved = response.get("redirected").asBoolean()
                ? "redirected to " + Texts.clip(Secrets.maskUrl(lastUrl), 300)
                : "";
        String endpoint = EndpointNames.of(request.method, request.url, request.body);
        return session.store.add(
                tab.id(),
                new DataRecord.Sent(
                        DataRecord.Type.API,
                        endpoint,
                        request.method,
                        request.url,
                        request.headers,
                        request.body,
                        true),
                new DataRecord.Received(
                        response.get("status").asInt(),
                        headers,
                        problem.isEmpty() ? response.get("text").asString() : "",
                        problem.isEmpty() ? moved : problem,
                        true));
    }
}
