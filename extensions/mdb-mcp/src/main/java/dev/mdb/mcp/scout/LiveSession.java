package dev.mdb.mcp.scout;

import dev.mdb.Target;
import dev.mdb.cdp.CdpException;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Limits;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Setup;
import dev.mdb.mcp.tool.ToolError;
import dev.mdb.scout.Session;
import dev.mdb.scout.SessionSettings;
import dev.mdb.scout.Tab;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The server's session, which opens on first use, and the limits that it is under. */
final class LiveSession {
    static final Param<String> TAB =
            Param.text("tab", "A tab's id; empty for the current one.").orElse("");

    private static final Duration TURN = Duration.ofMinutes(6);
    private static final Pattern WEB = Pattern.compile("(blob:)?https?://.*|(about:blank.*)?", Pattern.DOTALL);

    final Limits limits;

    private final Setup setup;
    private final boolean besidePages;
    private final ScoutOutput output;
    private final ReentrantLock turn = new ReentrantLock(true);
    private volatile @Nullable Session session;
    private volatile boolean closed;
    private @Nullable Engine engine;

    LiveSession(Setup setup, boolean besidePages) {
        this.setup = setup;
        this.besidePages = besidePages;
        this.limits = setup.limits();
        this.output = new ScoutOutput(limits.responseFolder());
    }

    /** Makes a tool's work wait for its turn, and keeps its answer short. */
    Function<Call, Answer> inTurn(Function<Call, String> work) {
        return answeringInTurn(call -> Answer.text(output.fit(work.apply(call))));
    }

    /** Makes work that gives more than a text wait for its turn. */
    Function<Call, Answer> answeringInTurn(Function<Call, Answer> work) {
        return call -> {
            try {
                if (!turn.tryLock(TURN.toSeconds(), TimeUnit.SECONDS)) {
                    throw new ToolError("another call still has the browser", "cancel it, or wait");
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new ToolError("the call was cancelled", "ask again", e);
            }
            try {
                return work.apply(call);
            } catch (CdpException e) {
                throw new ToolError("the browser refused (" + e.getMessage() + ")", "read ved_status", e);
            } finally {
                turn.unlock();
            }
        };
    }

    Optional<Session> ifOpen() {
        return Optional.ofNullable(session).filter(Session::isOpen);
    }

    Session session() {
        return ifOpen().orElseThrow(() -> new ToolError(
                session == null ? "no session is open" : "the browser has ended",
                "start one with ved_open or ved_goto"));
    }

    Session opened() {
        return ifOpen().orElseGet(() -> {
            end();
            Session fresh = Session.open(settings());
            session = fresh;
            if (closed) {
                end();
            }
            return session();
        });
    }

    /** Refuses to go on from a state that the agent has not seen. */
    Session observed(Session open) {
        List<String> changes = open.outsideChanges();
        if (!changes.isEmpty()) {
            throw new ToolError(
                    "STATE_STALE: nothing was done, since " + String.join(", and ", changes),
                    "read ved_status or ved_tabs");
        }
        return open;
    }

    /** The tab that a call names, for its records. */
    Tab tab(Call call) {
        return tab(session(), call.get(TAB));
    }

    /** The tab that a call names, for what it shows now. */
    Tab liveTab(Call call) {
        return tab(observed(session()), call.get(TAB));
    }

    /** An attached browser may have files and its own pages open, which this server never reads. */
    Tab tab(Session open, String id) {
        Tab tab = id.isBlank() ? open.tab() : open.tab(id);
        if (!isWeb(tab)) {
            throw new ToolError("tab " + tab.id() + " shows no web page", "load one with ved_goto, or use another tab");
        }
        return tab;
    }

    static boolean isWeb(Tab tab) {
        return WEB.matcher(tab.url()).matches();
    }

    String address(String url) {
        Target target = limits.target(url);
        return target.feed().orElse(target).url();
    }

    /** The folder that a call names, or else the response folder. */
    Path folder(Optional<String> named) {
        Optional<Path> standard = limits.responseFolder();
        String typed = named.orElse("");
        if (standard.isEmpty() && typed.isBlank()) {
            throw new ToolError(
                    "there is no folder to write to",
                    "give output_dir, or have the user start the server with --response-dir");
        }
        return standard.map(base -> limits.folder(typed, base)).orElseGet(() -> limits.folder(typed));
    }

    /** A page may have talked the agent into an upload, so only the response folder is on offer. */
    Path fileToUpload(String typed) {
        Path folder = limits.responseFolder()
                .orElseThrow(() -> new ToolError(
                        "no folder is open to uploads", "have the user start the server with --response-dir"));
        try {
            Path file = folder.resolve(typed).toRealPath();
            if (file.startsWith(folder.toRealPath())) {
                return file;
            }
        } catch (IOException | InvalidPathException e) {
            throw notOnOffer(typed, folder, e);
        }
        throw notOnOffer(typed, folder, null);
    }

    private static ToolError notOnOffer(String typed, Path folder, @Nullable Exception cause) {
        return new ToolError(typed + " is no file under " + folder, "name one that is", cause);
    }

    private synchronized SessionSettings settings() {
        Environment environment = setup.environment();
        if (engine == null) {
            engine = Engine.builder(environment)
                    .settings(setup.settings())
                    .notes(setup.notes())
                    .build();
        }
        SessionSettings.Builder settings = engine.sessionSettings("scout")
                .downloadFolder(limits.responseFolder()
                        .map(folder -> folder.resolve("downloads"))
                        .orElseGet(environment::downloadFolder));
        boolean attaches = settings.build().attach();
        if (attaches && setup.settings().addressGuard().isPresent()) {
            throw new ToolError(
                    "the address guard cannot be enforced in an attached browser",
                    "only the user can permit that, by starting the server with --allow-private-network");
        }
        if (besidePages && !attaches) {
            setup.settings().profileDir().ifPresent(shared -> settings.profileDir(shared.resolve("live-session")));
        }
        return settings.build();
    }

    void end() {
        Session open = session;
        session = null;
        if (open != null) {
            open.close();
        }
    }

    synchronized void close() {
        closed = true;
        end();
        if (engine != null) {
            engine.close();
        }
    }
}
