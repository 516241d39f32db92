package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.Waits;
import dev.mdb.scout.internal.text.Patterns;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Watch points on a tab's requests and scripts. They last across navigations, and the page never stays paused. */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners may not wait.
public final class WatchPoints {
    private static final System.Logger LOG = System.getLogger(WatchPoints.class.getName());
    private static final int MAX_POINTS = 50;
    private static final int OBSERVATIONS_KEPT = 100;
    private static final int MAX_VARIABLES = 30;
    private static final int MAX_VALUE = 2_000;
    private static final Set<String> OUTER_SCOPES = Set.of("global", "script", "module");

    private record Breakpoint(String url, Trigger.Line line) {}

    private static final class Point {
        final String id;
        final String subject;
        final int max;
        final Predicate<String> urls;
        final @Nullable Breakpoint breakpoint;
        final Set<String> breakpointIds = ConcurrentHashMap.newKeySet();
        int hits;

        Point(String id, String subject, int max, Predicate<String> urls, @Nullable Breakpoint breakpoint) {
            this.id = id;
            this.subject = subject;
            this.max = max;
            this.urls = urls;
            this.breakpoint = breakpoint;
        }

        boolean isLive() {
            return max == 0 || hits < max;
        }
    }

    private final Page page;
    private final Scripts scripts;
    private final Executor worker;
    private final Map<String, Point> points = new LinkedHashMap<>();
    private final Deque<Observation> observations = new ArrayDeque<>();
    private int lastNumber;

    WatchPoints(Page page, Scripts scripts, Executor worker) {
        this.page = page;
        this.scripts = scripts;
        this.worker = worker;
    }

    /**
     * Adds a watch point, and returns its id.
     *
     * @throws MdbException {@code BAD_SETTING} if the id is taken, there are 50 already, or the pattern or the place is
     *     wrong; {@code BAD_TARGET} if there is no such script
     */
    public String add(Trigger trigger) {
        Trigger.Line line = trigger.line;
        return line == null
                ? add(trigger, trigger.subject, Patterns.forUrls(trigger.subject), null).id
                : addBreakpoint(trigger, line);
    }

    private String addBreakpoint(Trigger trigger, Trigger.Line line) {
        String url = scripts.resolve(trigger.subject);
        if (line.number() < 1
                || line.number() > scripts.lastLine(url)
                || line.column() < 1
                || line.variables().size() > MAX_VARIABLES) {
            throw Problems.badArgument(
                    "this breakpoint cannot be set",
                    "give a line from 1 to " + scripts.lastLine(url) + ", and at most " + MAX_VARIABLES + " variables");
        }
        Point point =
                add(trigger, Secrets.maskUrl(url) + ":" + line.number(), address -> false, new Breakpoint(url, line));
        try {
            page.await(set(point, page.main));
        } catch (CdpException e) {
            remove(point.id);
            throw Problems.badArgument("the breakpoint was refused (" + e.getMessage() + ")", "choose another place");
        }
        page.channels.stream()
                .filter(channel -> !channel.equals(page.main))
                .forEach(channel -> page.unlessGone(() -> page.await(set(point, channel))));
        return point.id;
    }

    /** The watch points, ended ones included. */
    public synchronized List<WatchPoint> list() {
        return points.values().stream()
                .map(point -> new WatchPoint(point.id, point.subject, point.hits, point.max))
                .toList();
    }

    /** Removes a watch point. What it has seen can still be collected. */
    public synchronized void remove(String id) {
        Point point = points.remove(id);
        if (point == null) {
            throw Problems.missing("there is no watch point \"" + id + "\"", "take an id from their list");
        }
        unset(point);
    }

    /** Waits until something has been seen, and takes this many observations at most. The newest 100 are kept. */
    public List<Observation> collect(Duration timeout, int limit) {
        Waits.until(timeout, () -> waiting() > 0);
        synchronized (this) {
            List<Observation> taken = observations.stream().limit(limit).toList();
            taken.forEach(observations::remove);
            return taken;
        }
    }

    /** How many observations have not been collected. */
    public synchronized int waiting() {
        return observations.size();
    }

    synchronized void listenTo(Page.Channel channel) {
        channel.session().on("Debugger.paused", event -> worker.execute(() -> paused(channel.session(), event)));
        // This also passes over the page's own debugger statements.
        channel.session().send("Debugger.setBreakpointsActive", Map.of("active", false));
        points.values().stream()
                .filter(point -> point.breakpoint != null && point.isLive())
                .forEach(point -> set(point, channel));
    }

    synchronized void requestEnded(DataRecord request) {
        for (Point point : points.values()) {
            if (point.isLive() && point.urls.test(request.sent().url())) {
                point.hits++;
                keep(new Observation(point.id, request.toString(), request.id(), Map.of()));
            }
        }
    }

    private synchronized Point add(
            Trigger trigger, String subject, Predicate<String> urls, @Nullable Breakpoint breakpoint) {
        if (points.containsKey(trigger.id) || points.size() >= MAX_POINTS || trigger.maxHits < 0) {
            throw Problems.badArgument(
                    "this watch point cannot be added",
                    "give it a new id and a max of 0 or more, and keep at most " + MAX_POINTS);
        }
        String name = trigger.id;
        while (name.isEmpty() || points.containsKey(name)) {
            name = "w" + ++lastNumber;
        }
        Point point = new Point(name, subject, trigger.maxHits, urls, breakpoint);
        points.put(name, point);
        return point;
    }

    private static CompletableFuture<CdpValue> set(Point point, Page.Channel channel) {
        Breakpoint at = Objects.requireNonNull(point.breakpoint);
        channel.session().send("Debugger.setBreakpointsActive", Map.of("active", true));
        return channel.session()
                .send(
                        "Debugger.setBreakpointByUrl",
                        Map.of(
                                "url",
                                at.url(),
                                "lineNumber",
                                at.line().number() - 1,
                                "columnNumber",
                                at.line().column() - 1))
                .thenApply(reply -> {
                    point.breakpointIds.add(reply.get("breakpointId").asString());
                    return reply;
                });
    }

    private void unset(Point point) {
        boolean others = points.values().stream().anyMatch(other -> other.breakpoint != null && other.isLive());
        for (Page.Channel channel : page.channels) {
            point.breakpointIds.forEach(
                    id -> channel.session().send("Debugger.removeBreakpoint", Map.of("breakpointId", id)));
            channel.session().send("Debugger.setBreakpointsActive", Map.of("active", others));
        }
        point.breakpointIds.clear();
    }

    private void paused(CdpSession session, CdpValue event) {
        try {
            for (Point point : hit(event.get("hitBreakpoints").asList())) {
                CdpValue frame = event.get("callFrames").asList().get(0);
                List<String> named =
                        Objects.requireNonNull(point.breakpoint).line().variables();
                Map<String, String> values =
                        read(session, frame, named.isEmpty() ? namesInScope(session, frame) : named);
                String function = frame.get("functionName").asString();
                String place = (function.isEmpty() ? "line " : Texts.clip(function, 60) + " line ")
                        + (frame.get("location").get("lineNumber").asInt() + 1);
                synchronized (this) {
                    keep(new Observation(point.id, place, 0, values));
                    point.hits++;
                    if (!point.isLive()) {
                        unset(point);
                    }
                }
            }
        } catch (CdpException | MdbException e) {
            LOG.log(System.Logger.Level.DEBUG, "The page went on before its variables were read", e);
        } finally {
            session.send("Debugger.resume", Map.of());
        }
    }

    private synchronized List<Point> hit(List<CdpValue> ids) {
        return points.values().stream()
                .filter(point ->
                        point.isLive() && ids.stream().anyMatch(id -> point.breakpointIds.contains(id.asString())))
                .toList();
    }

    private static List<String> namesInScope(CdpSession session, CdpValue frame) {
        return frame.get("scopeChain").asList().stream()
                .filter(scope -> !OUTER_SCOPES.contains(scope.get("type").asString()))
                .flatMap(scope -> session
                        .call(
                                "Runtime.getProperties",
                                Map.of("objectId", scope.get("object").get("objectId"), "ownProperties", true),
                                Page.TIMEOUT)
                        .get("result")
                        .asList()
                        .stream())
                .filter(variable ->
                        !variable.get("value").get("type").asString().equals("function"))
                .map(variable -> variable.get("name").asString())
                .distinct()
                .limit(MAX_VARIABLES)
                .toList();
    }

    private static Map<String, String> read(CdpSession session, CdpValue frame, List<String> names) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String name : names) {
            CdpValue reply = session.call(
                    "Debugger.evaluateOnCallFrame",
                    Map.of(
                            "callFrameId",
                            frame.get("callFrameId"),
                            "expression",
                            Evaluator.TO_JSON + "((" + name + "), " + MAX_VALUE + ")",
                            "silent",
                            true,
                            "timeout",
                            1_000),
                    Page.TIMEOUT);
            String json = reply.get("exceptionDetails").isPresent()
                    ? "("
                            + Page.describe(reply.get("exceptionDetails"))
                                    .lines()
                                    .findFirst()
                                    .orElse("") + ")"
                    : reply.get("result").get("value").asString();
            values.put(name, Secrets.isSecret(name) ? Secrets.MASK : Texts.cut(Secrets.maskText(json), MAX_VALUE));
        }
        return values;
    }

    private void keep(Observation observation) {
        observations.add(observation);
        if (observations.size() > OBSERVATIONS_KEPT) {
            observations.remove();
        }
    }
}
