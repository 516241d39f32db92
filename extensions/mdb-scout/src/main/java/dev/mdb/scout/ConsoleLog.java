package dev.mdb.scout;

import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The newest messages of a tab's console. Thread-safe. */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners may not wait.
final class ConsoleLog implements Page.Recorder {
    private static final int KEPT = 500;
    private static final int MAX_TEXT = 2_000;

    private final Deque<ConsoleMessage> messages = new ArrayDeque<>();
    private long count;

    @Override
    public void listenTo(Page.Channel channel) {
        CdpSession session = channel.session();
        session.on(
                "Runtime.consoleAPICalled",
                event -> add(
                        event.get("type").asString(),
                        event.get("args").asList().stream()
                                .map(ConsoleLog::show)
                                .collect(Collectors.joining(" "))));
        session.on(
                "Runtime.exceptionThrown",
                event -> add("error", "Uncaught " + Page.describe(event.get("exceptionDetails"))));
        session.on("Log.entryAdded", event -> {
            CdpValue entry = event.get("entry");
            // The browser asks for the icon by itself, and a worker's messages come on its own channel.
            if (!entry.get("url").asString().endsWith("/favicon.ico")
                    && !entry.get("source").asString().equals("worker")) {
                add(
                        entry.get("level").asString(),
                        entry.get("text").asString() + " " + entry.get("url").asString());
            }
        });
        session.send("Log.enable", Map.of());
    }

    synchronized long count() {
        return count;
    }

    /** The messages that have come since there were this many. */
    synchronized List<ConsoleMessage> after(long earlier) {
        return messages.stream()
                .skip(Math.max(0, messages.size() - (count - earlier)))
                .toList();
    }

    private synchronized void add(String level, String text) {
        count++;
        messages.add(new ConsoleMessage(level, Secrets.maskText(Texts.cut(text.strip(), MAX_TEXT))));
        if (messages.size() > KEPT) {
            messages.remove();
        }
    }

    private static String show(CdpValue argument) {
        CdpValue preview = argument.get("preview");
        if (preview.isPresent() && !argument.get("subtype").asString().equals("error")) {
            return preview.get("properties").asList().stream()
                    .map(field -> field.get("name") + ": "
                            + (Secrets.isSecret(field.get("name").asString()) ? Secrets.MASK : field.get("value")))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return Stream.of("value", "description", "subtype", "type")
                .map(argument::get)
                .filter(CdpValue::isPresent)
                .findFirst()
                .map(CdpValue::toString)
                .orElse("");
    }
}
