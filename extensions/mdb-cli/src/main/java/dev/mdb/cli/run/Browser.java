package dev.mdb.cli.run;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpValue;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import dev.mdb.scout.Session;
import dev.mdb.scout.Tab;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The session that outlives the scripts of one name. It opens when a script first needs it. Thread-safe. */
final class Browser {
    private static final int EVENTS_KEPT = 500;
    private static final int MAX_EVENT = 20_000;

    private final String name;
    private final Deque<CdpValue> events = new ArrayDeque<>();
    private final Set<Tab> heard = new HashSet<>();
    private volatile @Nullable Session session;
    private @Nullable Engine engine;
    private Map<String, String> flags = Map.of();

    Browser(String name) {
        this.name = name;
    }

    /** Returns this caller's way to the session. Settings that an open one cannot follow are refused. */
    synchronized Supplier<Session> use(Job job, Environment environment) {
        Session open = session;
        if (open != null
                && open.isOpen()
                && !flags.entrySet().containsAll(job.browser().entrySet())) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    null,
                    "\"" + name + "\" is running with other browser settings",
                    "end it with --stop, or use another --name");
        }
        return () -> session(job, environment);
    }

    private synchronized Session session(Job job, Environment environment) {
        Session open = session;
        if (open == null || !open.isOpen()) {
            close();
            if (engine != null) {
                engine.close();
            }
            engine = Engine.builder(environment)
                    .settings(job.settings(environment))
                    .build();
            open = Session.open(engine.sessionSettings("run-" + name)
                    .downloadFolder(environment.downloadFolder())
                    .build());
            session = open;
            flags = job.browser();
        }
        return open;
    }

    /** Keeps this tab's events from now on. */
    synchronized Tab hear(Tab tab) {
        heard.removeIf(other -> !other.isOpen());
        if (heard.add(tab)) {
            tab.onEvent((method, params) -> {
                String json = params.toJson();
                keep(CdpValue.ofJson("{\"method\":\"" + method + "\",\"tab\":\"" + tab.id() + "\",\"params\":"
                        + (json.length() > MAX_EVENT ? "null" : json) + "}"));
            });
        }
        return tab;
    }

    private void keep(CdpValue event) {
        // Evaluating makes one of these each time, and they would crowd out the rest.
        if (!event.get("method").asString().startsWith("Debugger.script")) {
            synchronized (events) {
                events.add(event);
                if (events.size() > EVENTS_KEPT) {
                    events.remove();
                }
            }
        }
    }

    List<CdpValue> drainEvents() {
        synchronized (events) {
            List<CdpValue> drained = List.copyOf(events);
            events.clear();
            return drained;
        }
    }

    void close() {
        Session open = session;
        if (open != null) {
            open.close();
        }
    }
}
