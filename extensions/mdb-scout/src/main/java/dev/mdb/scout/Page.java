package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.TabInput;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.Waits;
import dev.mdb.scout.internal.text.Json;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The connection to one tab and its frames, and what is known of its state. Thread-safe. */
@SuppressWarnings("FutureReturnValueIgnored") // A command that fails here fails because its target has gone.
final class Page {
    static final Duration TIMEOUT = Duration.ofSeconds(30);
    static final String MARK = "🐴 ";

    private static final String HELPERS = Texts.resource("page.js");
    private static final int MAX_FRAMES = 64;

    /** The tab itself, a worker, or a frame in another process. A frame's id is also its target's. */
    record Channel(
            CdpSession session, String targetId, @Nullable Channel parent, boolean worker) {}

    /** A script context of a frame. */
    record Context(Channel channel, int id) {}

    /** Records events. It is told of each channel before that starts to run. */
    interface Recorder {
        void listenTo(Channel channel);
    }

    final Channel main;
    final List<Channel> channels = new CopyOnWriteArrayList<>();
    /** The page's own context in each frame, by the frame's id. */
    final Map<String, Context> contexts = new ConcurrentHashMap<>();

    final AtomicInteger navigations = new AtomicInteger();
    volatile String url;
    volatile String title = "";
    volatile boolean loading;
    volatile boolean parsed = true;
    volatile boolean closed;
    volatile boolean marked;
    /** Whether a question about leaving the page is answered with yes. */
    volatile boolean leaving;

    private final Secrets secrets;
    private volatile CompletableFuture<Dialog> dialog = new CompletableFuture<>();

    Page(CdpSession session, String targetId, String url, Secrets secrets) {
        this.main = new Channel(session, targetId, null, false);
        this.url = url;
        this.secrets = secrets;
    }

    /** Starts to record, without waiting. */
    void start(List<Recorder> recorders, Runnable onNavigation) {
        CdpSession tab = main.session();
        Consumer<String> moved = address -> {
            url = address;
            navigations.incrementAndGet();
            onNavigation.run();
        };
        tab.on("Page.frameNavigated", event -> {
            CdpValue frame = event.get("frame");
            if (!frame.get("parentId").isPresent()) {
                parsed = event.get("type").asString().equals("BackForwardCacheRestore");
                moved.accept(
                        frame.get("unreachableUrl").isPresent()
                                ? frame.get("unreachableUrl").asString()
                                : frame.get("url").asString()
                                        + frame.get("urlFragment").asString());
            }
        });
        onMainFrame("Page.navigatedWithinDocument", event -> {
            if (!event.get("url").asString().equals(url)) {
                moved.accept(event.get("url").asString());
            }
        });
        onMainFrame("Page.frameStartedLoading", event -> loading = true);
        onMainFrame("Page.frameStoppedLoading", event -> {
            loading = false;
            parsed = true;
        });
        tab.on("Page.domContentEventFired", event -> {
            parsed = true;
            learnPasswordFields(main, main.targetId());
            if (marked) {
                showMark(true);
            }
        });
        tab.on("Page.javascriptDialogOpening", event -> {
            String type = event.get("type").asString();
            if (leaving && type.equals("beforeunload")) {
                tab.send("Page.handleJavaScriptDialog", Map.of("accept", true));
            } else {
                dialog.complete(new Dialog(type, Texts.cut(event.get("message").asString(), 2_000)));
            }
        });
        tab.on("Page.javascriptDialogClosed", event -> {
            if (dialog.isDone()) {
                dialog = new CompletableFuture<>();
            }
        });
        open(main, recorders);
        // A tab behind others is otherwise not drawn, and takes no input.
        tab.send("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    private void onMainFrame(String name, Consumer<CdpValue> listener) {
        main.session().on(name, event -> {
            if (event.get("frameId").asString().equals(main.targetId())) {
                listener.accept(event);
            }
        });
    }

    private void open(Channel channel, List<Recorder> recorders) {
        CdpSession session = channel.session();
        channels.add(channel);
        session.on("Inspector.detached", event -> {
            channels.remove(channel);
            contexts.values().removeIf(context -> context.channel().equals(channel));
        });
        session.on("Runtime.executionContextCreated", event -> {
            CdpValue about = event.get("context").get("auxData");
            if (about.get("isDefault").asBoolean()) {
                contexts.put(
                        about.get("frameId").asString(),
                        new Context(channel, event.get("context").get("id").asInt()));
            }
        });
        session.on(
                "Runtime.executionContextDestroyed",
                event -> contexts.values()
                        .remove(new Context(
                                channel, event.get("executionContextId").asInt())));
        session.on(
                "Runtime.executionContextsCleared",
                event -> contexts.values().removeIf(context -> context.channel().equals(channel)));
        session.on("Target.attachedToTarget", event -> {
            String target = event.get("targetInfo").get("targetId").asString();
            String type = event.get("targetInfo").get("type").asString();
            CdpSession child = session.child(event.get("sessionId").asString());
            // Capturing attaches to frames a second time.
            if (channels.stream().noneMatch(known -> known.targetId().equals(target))) {
                open(new Channel(child, target, channel, !type.equals("iframe")), recorders);
            }
            child.send("Runtime.runIfWaitingForDebugger", Map.of());
        });
        recorders.forEach(recorder -> recorder.listenTo(channel));
        session.send("Page.enable", Map.of());
        session.send("Runtime.enable", Map.of());
        session.send("Target.setAutoAttach", autoAttach("iframe", "worker"));
    }

    /** Holds each new target of these types until it is told to run, so that none of its requests is missed. */
    static Map<String, ?> autoAttach(String... types) {
        List<?> filter = Arrays.stream(types).map(type -> Map.of("type", type)).toList();
        return Map.of("autoAttach", true, "waitForDebuggerOnStart", true, "flatten", true, "filter", filter);
    }

    Optional<Dialog> dialog() {
        return Optional.ofNullable(dialog.getNow(null));
    }

    void requireUsable() {
        if (closed) {
            throw Problems.missing("the tab has closed or crashed", "use another tab");
        }
        dialog().ifPresent(open -> {
            throw Problems.missing("the page is held up by a dialog, " + open, "accept or dismiss it");
        });
    }

    CdpValue call(String method, Map<String, ?> params) {
        return call(main, method, params);
    }

    /** Sends a command and waits. A dialog would hold the answer back, so one ends the wait with a failure. */
    CdpValue call(Channel channel, String method, Map<String, ?> params) {
        requireUsable();
        return await(channel.session().send(method, params));
    }

    CdpValue await(CompletableFuture<CdpValue> reply) {
        Waits.await(CompletableFuture.anyOf(reply, dialog), TIMEOUT);
        if (!reply.isDone()) {
            requireUsable();
        }
        return Waits.await(reply, TIMEOUT);
    }

    /** Works the page. What cannot be found or worked in it is a bad target, as everywhere in a session. */
    <T> T withInput(Function<TabInput, T> step) {
        try (TabInput input = TabInput.of(main.session(), main.targetId())) {
            return step.apply(input);
        } catch (MdbException e) {
            throw e.kind() == Kind.ACTION_FAILED
                    ? new MdbException(Kind.BAD_TARGET, null, e.problem(), e.remedy(), e)
                    : e;
        }
    }

    /** Asks something of a frame or document that may go at any moment, as they do while a page loads. */
    <T> Optional<T> unlessGone(Supplier<T> question) {
        try {
            return Optional.of(question.get());
        } catch (CdpException gone) {
            return Optional.empty();
        } catch (MdbException e) {
            if (e.kind() == Kind.CRASH && !closed) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** An isolated context in each frame, outermost first. */
    List<Context> worlds() {
        List<Context> worlds = new ArrayList<>();
        for (Channel channel : channels) {
            List<CdpValue> trees = new ArrayList<>();
            if (!channel.worker()) {
                unlessGone(() -> call(channel, "Page.getFrameTree", Map.of()).get("frameTree"))
                        .ifPresent(trees::add);
            }
            for (int i = 0; i < trees.size() && worlds.size() < MAX_FRAMES; i++) {
                String frame = trees.get(i).get("frame").get("id").asString();
                trees.addAll(trees.get(i).get("childFrames").asList());
                unlessGone(() -> world(channel, frame)).ifPresent(worlds::add);
            }
        }
        return worlds;
    }

    Context world() {
        return world(main, main.targetId());
    }

    private Context world(Channel channel, String frame) {
        requireUsable();
        return new Context(
                channel,
                await(createWorld(channel, frame)).get("executionContextId").asInt());
    }

    /** Calls a function of {@code page.js}. */
    CdpValue ask(Context world, String function, Object... arguments) {
        return evaluate(world, invocation(function, arguments), true).get("value");
    }

    /** Returns the protocol's remote object. */
    CdpValue evaluate(Context context, String expression, boolean byValue) {
        return checked(call(
                context.channel(),
                "Runtime.evaluate",
                Map.of(
                        "expression",
                        expression,
                        "contextId",
                        context.id(),
                        "returnByValue",
                        byValue,
                        "objectGroup",
                        "mdb")));
    }

    /** Lets the page collect the objects that were handed out. */
    void release() {
        channels.forEach(channel -> channel.session().send("Runtime.releaseObjectGroup", Map.of("objectGroup", "mdb")));
    }

    static CdpValue checked(CdpValue reply) {
        CdpValue thrown = reply.get("exceptionDetails");
        if (thrown.isPresent()) {
            throw Problems.badArgument(
                    "the page threw " + Texts.clip(describe(thrown), 500), "correct the code or selector");
        }
        return reply.get("result");
    }

    static String describe(CdpValue exceptionDetails) {
        CdpValue exception = exceptionDetails.get("exception");
        return Stream.of(exception.get("description"), exception.get("value"), exceptionDetails.get("text"))
                .filter(CdpValue::isPresent)
                .findFirst()
                .map(CdpValue::toString)
                .orElse("an error");
    }

    void learnPasswordFields() {
        contexts.forEach((frame, context) -> learnPasswordFields(context.channel(), frame));
    }

    private void learnPasswordFields(Channel channel, String frame) {
        tell(channel, frame, "passwordNames")
                .thenAccept(reply ->
                        reply.get("result").get("value").asList().forEach(name -> secrets.learn(name.asString())));
    }

    /** The future never fails: a document that has gone needs no mark. */
    CompletableFuture<Boolean> showMark(boolean shown) {
        marked = shown;
        return createWorld(main, main.targetId())
                // Read again, as the tab may have been left meanwhile.
                .thenCompose(world -> tell(main, world, invocation(marked ? "mark" : "unmark", MARK)))
                .handle((reply, failure) -> failure == null);
    }

    /** Runs a step that reads the document, with the mark out of its title. */
    <T> T unmarked(Supplier<T> step) {
        requireUsable();
        if (!marked) {
            return step.get();
        }
        try {
            await(showMark(false).thenApply(done -> CdpValue.ofJson("{}")));
            return step.get();
        } finally {
            showMark(true);
        }
    }

    private static CompletableFuture<CdpValue> tell(Channel channel, String frame, String function) {
        return createWorld(channel, frame).thenCompose(world -> tell(channel, world, invocation(function)));
    }

    private static CompletableFuture<CdpValue> tell(Channel channel, CdpValue world, String expression) {
        return channel.session()
                .send(
                        "Runtime.evaluate",
                        Map.of(
                                "expression",
                                expression,
                                "contextId",
                                world.get("executionContextId"),
                                "returnByValue",
                                true));
    }

    private static CompletableFuture<CdpValue> createWorld(Channel channel, String frame) {
        return channel.session().send("Page.createIsolatedWorld", Map.of("frameId", frame, "worldName", "mdb-scout"));
    }

    private static String invocation(String function, Object... arguments) {
        return HELPERS + "." + function + "(..." + Json.write(arguments) + ")";
    }
}
