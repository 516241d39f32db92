package dev.mdb.cdp.internal.act;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.PageAction;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.internal.load.Settler;
import dev.mdb.cdp.internal.read.TypedText;
import dev.mdb.cdp.internal.tab.Scripts;
import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.cdp.internal.wire.Failures;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Does a capture's actions, each once, and each when the page has come to rest from the one before. */
public final class Performer implements AutoCloseable {
    // The page is at rest by then, so what is missing is seldom on its way.
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(50);
    private static final int MAX_CLICKS = 100;
    private static final int MAX_EXPANSIONS = 1_000;
    private static final int MAX_EXPANSION_ROUNDS = 10;
    private static final int MAX_QUOTED = 600;

    private final Settler settler;
    private final TypedText typed;
    private final Frames frames;
    private final Elements elements;
    private boolean whole = true;
    private boolean begun;
    private boolean anyTyped;
    // Whether the page is worth reading if time runs out in the middle of the current action.
    private boolean partlyDone;

    public Performer(TabDriver tab, String mainFrame, Settler settler, TypedText typed) {
        this.settler = settler;
        this.typed = typed;
        this.frames = new Frames(tab, mainFrame);
        this.elements = new Elements(frames, PATIENCE, true);
    }

    /** Refuses a mistyped key before anything is done. */
    public static void check(List<PageAction> actions) {
        actions.stream()
                .filter(action -> action.kind() == PageAction.Kind.PRESS)
                .forEach(press -> Keys.parse(press.value()));
    }

    /**
     * Does the actions, and leaves it to the caller to wait after the last.
     *
     * @param showsPage asked before each; they end if the tab shows the browser's error page
     */
    public void perform(List<PageAction> actions, BooleanSupplier showsPage) {
        for (int i = 0; i < actions.size(); i++) {
            PageAction action = actions.get(i);
            String name = "action " + (i + 1) + " (" + action + ")";
            partlyDone = false;
            try {
                settler.settleLast();
                if (!showsPage.getAsBoolean()) {
                    return;
                }
                begun = true;
                perform(action);
            } catch (CdpException e) {
                throw new MdbException(
                        Kind.ACTION_FAILED,
                        null,
                        name + " failed, as the page changed under it (" + e.getMessage() + ")",
                        "check what has been done before you try again",
                        e);
            } catch (MdbException e) {
                if (e.kind() != Kind.TIMEOUT || !partlyDone || i < actions.size() - 1) {
                    throw named(name, action, e);
                }
                whole = false;
            }
        }
    }

    /** Whether any action has started, even if it then failed. */
    public boolean hasBegun() {
        return begun;
    }

    /** Whether every action that repeats has come to its end. */
    public boolean isWhole() {
        return whole;
    }

    /** Takes what was typed out of sight, just before the page is read. */
    public void hideTyped() {
        if (anyTyped) {
            frames.worlds().forEach(world -> frames.unlessGone(() -> frames.ask(world, "hideTyped")));
        }
    }

    private static MdbException named(String name, PageAction action, MdbException e) {
        return switch (e.kind()) {
            case TIMEOUT ->
                new MdbException(
                        e.kind(),
                        null,
                        "the time ran out before " + name + " was done",
                        "check its target, or raise the timeout",
                        e);
            case CRASH ->
                new MdbException(
                        e.kind(),
                        null,
                        e.problem() + " at " + name,
                        "check what has been done before you try again",
                        e);
            case ACTION_FAILED, BAD_SETTING ->
                action.kind() == PageAction.Kind.SUBMIT
                        ? e
                        : new MdbException(e.kind(), null, name + " failed: " + e.problem(), e.remedy(), e);
            default -> e;
        };
    }

    private void perform(PageAction action) {
        settler.beforeAction();
        if (action.kind() != PageAction.Kind.WAIT_FOR && action.kind() != PageAction.Kind.PAUSE) {
            settler.forgetScrolling();
        }
        String target = action.target();
        switch (action.kind()) {
            case CLICK -> elements.click(target);
            case CLICK_UNTIL_GONE -> whole &= clickUntilGone(target);
            case TYPE -> {
                anyTyped = true;
                typed.add(action.value(), elements.fill(target, action.value()));
            }
            case CHOOSE -> elements.select(target, action.value());
            case PRESS -> Keys.press(frames, action.value());
            case SCROLL_TO -> elements.bringIntoView(target);
            case SCROLL_TO_END -> {
                partlyDone = true;
                whole &= settler.scrollThrough();
            }
            case WAIT_FOR -> {
                // The capture's deadline ends this.
                while (!elements.isVisible(target)) {
                    frames.pause(POLL);
                }
            }
            case PAUSE -> frames.pause(action.duration());
            case EXPAND_ALL -> whole &= expandAll();
            case SUBMIT -> submit(action.fields(), target);
        }
        partlyDone = true;
        settler.afterAction();
    }

    private boolean clickUntilGone(String target) {
        double least = 0;
        for (int clicks = 0; clicks < MAX_CLICKS; clicks++) {
            double fit = elements.fit(target);
            // Once the button has gone, some sentence that has its words must not stand in for it.
            if (clicks > 0 && (fit == 0 || fit < least)) {
                return true;
            }
            least = fit;
            List<String> before = versions();
            settler.beforeAction();
            elements.click(target);
            partlyDone = true;
            settler.afterAction();
            settler.settleLast();
            if (before.equals(versions())) {
                return false;
            }
        }
        return elements.fit(target) < least;
    }

    private List<String> versions() {
        return frames.worlds().stream()
                .map(world -> frames.unlessGone(
                                () -> frames.ask(world, "version").asString())
                        .orElse(""))
                .toList();
    }

    private boolean expandAll() {
        partlyDone = true;
        int opened = 0;
        for (int round = 0; round < MAX_EXPANSION_ROUNDS && opened < MAX_EXPANSIONS; round++) {
            int before = opened;
            for (Frames.World world : frames.worlds()) {
                int most = MAX_EXPANSIONS - opened;
                opened += frames.unlessGone(
                                () -> frames.ask(world, "expand", most).asInt())
                        .orElse(0);
            }
            if (opened == before) {
                return true;
            }
            settler.settleLast();
            settler.beforeAction();
        }
        return false;
    }

    private void submit(Map<String, String> fields, String button) {
        List<List<String>> pairs = fields.entrySet().stream()
                .map(field -> List.of(field.getKey(), field.getValue()))
                .toList();
        CdpValue outcome = frames.run(frames.mainWorld(), Scripts.FORM, pairs, button);
        if (outcome.get("problem").isPresent()) {
            throw Failures.of(
                    Kind.BAD_SETTING,
                    "nothing was sent, since " + cut(outcome.get("problem")),
                    cut(outcome.get("remedy")));
        }
        // The other values stay in the result's address, which is how a search is read again or paged through.
        outcome.get("secrets").asList().forEach(key -> typed.add(fields.getOrDefault(key.asString(), ""), true));
        if (outcome.get("pressEnter").asBoolean()) {
            Keys.press(frames, "Enter");
        }
    }

    private static String cut(CdpValue text) {
        String all = text.asString();
        return all.length() <= MAX_QUOTED ? all : all.substring(0, MAX_QUOTED) + "…";
    }

    @Override
    public void close() {
        frames.close();
    }
}
