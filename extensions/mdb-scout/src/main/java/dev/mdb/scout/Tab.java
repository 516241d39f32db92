package dev.mdb.scout;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.bundle.Screenshot;
import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.TabCapture;
import dev.mdb.cdp.TabInput;
import dev.mdb.scout.internal.Problems;
import dev.mdb.scout.internal.Waits;
import dev.mdb.scout.internal.files.SavedFiles;
import dev.mdb.scout.internal.text.EndpointNames;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.Cookie;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One tab of a {@link Session}.
 *
 * <p>An action names its <em>target</em> by visible text or label, {@code css=SELECTOR}, {@code xpath=PATH} or {@code
 * //PATH}; clicking and filling also take {@code xy=X,Y}. The target is sought for 5 s in every frame and shadow root.
 * The action then waits until the page is at rest, for 10 s at most, and returns what it caused.
 */
public final class Tab {
    private static final int ID_LENGTH = 8;

    final Session session;
    final Page page;
    final NetworkLog network;
    final ConsoleLog console = new ConsoleLog();

    /** The page as it last could be read, against which the answer to a dialog is compared. */
    volatile @Nullable View beforeDialog;

    private final Scripts scripts;
    private final WatchPoints watchPoints;
    private final AtomicBoolean recorded = new AtomicBoolean();

    Tab(Session session, CdpSession connection, CdpValue target) {
        this.session = session;
        this.page = new Page(
                connection, target.get("targetId").asString(), target.get("url").asString(), session.store.secrets);
        this.scripts = new Scripts(page);
        this.watchPoints = new WatchPoints(page, scripts, session.worker);
        this.network = new NetworkLog(id(), session.store, watchPoints::requestEnded);
        describe(target);
    }

    /** The first eight characters of its target id. */
    public String id() {
        return targetId().substring(0, ID_LENGTH);
    }

    /** Its name in the protocol's {@code Target} domain. */
    public String targetId() {
        return page.main.targetId();
    }

    /** The address, with any token in it masked. */
    public String url() {
        return Secrets.maskUrl(page.url);
    }

    /** The title, without the mark. */
    public String title() {
        refreshTitle();
        return page.title;
    }

    /** The browser does not announce every change of title. */
    void refreshTitle() {
        if (isOpen()) {
            page.unlessGone(() -> session.cdp("Target.getTargetInfo", Map.of("targetId", targetId())))
                    .ifPresent(reply -> describe(reply.get("targetInfo")));
        }
    }

    /** Whether it has neither closed nor crashed. */
    public boolean isOpen() {
        return !page.closed;
    }

    /**
     * Loads an address, as a person would type it. A page that is still loading after 30 s is left to go on.
     *
     * @throws MdbException as {@link Mdb#capture} does
     */
    public Effect goTo(String url) {
        return new Navigation(this).goTo(url);
    }

    /** Clicks an element, once nothing covers it. */
    public Effect click(String target) {
        page.requireUsable();
        return Action.run(this, input -> input.click(target));
    }

    /** Clicks at a point of the window, in CSS pixels, with the {@code left}, {@code middle} or {@code right} button. */
    public Effect clickAt(double x, double y, String button, int clicks) {
        return work(input -> input.clickAt(x, y, button, clicks));
    }

    /** Rests the pointer on an element. */
    public Effect hover(String target) {
        return work(input -> input.hover(target));
    }

    /** Replaces the text of a field. An empty target means the field that has the focus, or else the first. */
    public Effect fill(String target, String text) {
        return work(input -> input.fill(target, text));
    }

    /** Fills a field, and presses Enter. */
    public Effect submit(String target, String text) {
        return work(input -> {
            input.fill(target, text);
            input.press("Enter");
        });
    }

    /** Types where the focus is. */
    public Effect type(String text) {
        return work(input -> input.type(text));
    }

    /** Presses a key, such as {@code Enter}, {@code a} or {@code Control+Shift+K}. */
    public Effect press(String key) {
        return work(input -> input.press(key));
    }

    /** Chooses an option by its text or value. Of a list that is no {@code select}, both are clicked in turn. */
    public Effect select(String target, String option) {
        return work(input -> input.choose(target, option));
    }

    /** Scrolls an element, or for an empty target the page: {@code top}, {@code bottom}, {@code up}, {@code down} or pixels. */
    public Effect scroll(String target, String amount) {
        return work(input -> input.scroll(target, amount));
    }

    /** Turns the wheel at a point of the window. */
    public Effect scrollAt(double x, double y, double right, double down) {
        return work(input -> input.scrollAt(x, y, right, down));
    }

    /** Gives files to a file field, which may be hidden. */
    public Effect upload(String target, List<Path> files) {
        return work(input -> input.upload(target, files));
    }

    /** The dialog that is open. Until it is answered, whatever needs the page fails. */
    public Optional<Dialog> dialog() {
        return page.dialog();
    }

    /** Accepts the dialog. */
    public Effect acceptDialog() {
        return acceptDialog("");
    }

    /** Accepts the dialog, with this answer if it is a prompt. */
    public Effect acceptDialog(String answer) {
        return answerDialog(true, answer);
    }

    /** Dismisses the dialog. */
    public Effect dismissDialog() {
        return answerDialog(false, "");
    }

    private Effect answerDialog(boolean accept, String text) {
        Dialog open = dialog().orElseThrow(() -> Problems.missing("no dialog is open", "look at the page"));
        return act(() -> {
            page.main
                    .session()
                    .call("Page.handleJavaScriptDialog", Map.of("accept", accept, "promptText", text), Page.TIMEOUT);
            Waits.until(Page.TIMEOUT, () -> !page.dialog().equals(Optional.of(open)));
        });
    }

    /** Returns whether the page had loaded in time. */
    public boolean waitForLoad(Duration timeout) {
        return session.own(() -> Waits.until(
                timeout,
                () -> page.unlessGone(() -> page.evaluate(page.world(), "document.readyState === 'complete'", true)
                                .get("value")
                                .asBoolean())
                        .orElse(false)));
    }

    /** Returns whether the target was in this state in time. */
    public boolean waitFor(String target, ElementState state, Duration timeout) {
        page.requireUsable();
        return session.own(() -> page.withInput(input -> Waits.until(timeout, () -> switch (state) {
            case VISIBLE -> input.isVisible(target);
            case HIDDEN -> !input.isVisible(target);
            case PRESENT -> input.exists(target);
        })));
    }

    /** Returns whether, in time, no request had been under way for this long. Open streams do not count. */
    public boolean waitForNetworkIdle(Duration quiet, Duration timeout) {
        return session.own(() -> Waits.until(timeout, () -> network.isIdle(0, quiet)));
    }

    /**
     * Runs JavaScript among the page's variables, and returns its value as JSON would hold it. It may use {@code await}
     * and {@code return}, and is ended after 25 s.
     *
     * @throws MdbException {@code BAD_SETTING} if it throws
     */
    public CdpValue js(String code) {
        return js(code, "");
    }

    /** Does as {@link #js(String)} in the first frame whose address holds this text. */
    public CdpValue js(String code, String frame) {
        return page.unmarked(() -> Evaluator.run(page, code, frame));
    }

    /** Sends a command to the tab, and returns the result. */
    public CdpValue cdp(String method, Map<String, ?> params) {
        return page.main.session().call(method, params, Page.TIMEOUT);
    }

    /** Passes the name and parameters of each of the tab's protocol events to a listener, which must not block. */
    public CdpSession.Subscription onEvent(BiConsumer<String, CdpValue> listener) {
        return page.main.session().onAny(listener);
    }

    /** The last 500 messages of the console. */
    public List<ConsoleMessage> console() {
        return console.after(0);
    }

    /** The cookies for the page and its frames, with their values masked. {@link Session#cookies()} has all sites'. */
    public List<Cookie> cookies() {
        return PageReads.cookies(page.call("Network.getCookies", Map.of()), false);
    }

    /** The {@link #cookies()} with their values. */
    public List<Cookie> unmaskedCookies() {
        return PageReads.cookies(page.call("Network.getCookies", Map.of()), true);
    }

    /** Takes a picture. Boxes lie on it only if it shows the whole page, unscaled. */
    public Screenshot screenshot(ScreenshotOptions options) {
        return Screenshot.ofPng(PageReads.screenshot(page, options));
    }

    /**
     * Writes a picture to a new file in the folder, named {@code label_site_YYYYMMDD-HHMMSS.png}. The label may be empty.
     *
     * @throws MdbException {@code STORAGE} if it cannot be written
     */
    public Path saveScreenshot(Path folder, String label, ScreenshotOptions options) {
        String site = EndpointNames.host(url()).replaceFirst(":\\d+$", "");
        return SavedFiles.write(folder, SavedFiles.stamped("png", label, site), PageReads.screenshot(page, options));
    }

    /** Compiles what the tab shows now. */
    public Document document() {
        return document(CompileOptions.defaults());
    }

    /** Compiles what the tab shows now. */
    public Document document(CompileOptions options) {
        return session.compiler.apply(bundle(), options);
    }

    /** Records what the tab shows now. */
    public Bundle bundle() {
        BackendSettings rules = BackendSettings.builder()
                .policy(session.settings.browser().policy())
                .build();
        return page
                .unmarked(() -> TabCapture.of("cdp", rules).capture(page.main.session(), CaptureOptions.defaults()))
                .toBuilder()
                .mode(CaptureMode.AUTHENTICATED)
                .build();
    }

    /** Reads the page's facts, with the text around these keywords. */
    public PageFacts facts(List<String> keywords) {
        return PageReads.facts(this, keywords);
    }

    /** Takes a snapshot of the elements, and returns {@code html}. */
    public DomNode dom() {
        return page.unmarked(() -> DomReader.read(page));
    }

    /** Where the page's data comes from. */
    public DataSources data() {
        return new DataSources(this);
    }

    /** The page's scripts. */
    public Scripts scripts() {
        return scripts;
    }

    /** The watch points on the tab's requests and scripts. */
    public WatchPoints watchPoints() {
        return watchPoints;
    }

    /** Brings the tab to the front of its window. */
    public void activate() {
        session.cdp("Target.activateTarget", Map.of("targetId", targetId()));
    }

    /** Closes the tab, and discards its records. */
    public void close() {
        if (isOpen()) {
            // A browser ends with its last window.
            if (session.tabs().size() == 1) {
                session.newTab();
            }
            session.own(() -> {
                session.cdp("Target.closeTarget", Map.of("targetId", targetId()));
                return Waits.until(Page.TIMEOUT, () -> !session.recordedTabs().contains(this) && !isOpen());
            });
        }
    }

    @Override
    public String toString() {
        return id() + (session.controls(this) ? " * " : "   ") + Texts.clip(page.title, 100) + " <"
                + Texts.clip(url(), 300) + ">";
    }

    Effect act(Runnable step) {
        return Action.run(this, input -> {
            step.run();
            return false;
        });
    }

    private Effect work(Consumer<TabInput> step) {
        page.requireUsable();
        return Action.run(this, input -> {
            step.accept(input);
            return false;
        });
    }

    void record() {
        if (recorded.compareAndSet(false, true)) {
            page.start(List.of(network, console, scripts::listenTo, watchPoints::listenTo), () -> {
                if (session.controls(this)) {
                    session.changed("tab " + id() + " went to " + Texts.clip(url(), 300));
                }
            });
        }
    }

    boolean isRecorded() {
        return recorded.get();
    }

    void describe(CdpValue target) {
        page.title = Secrets.maskUrl(
                target.get("title").asString().replace(Page.MARK.strip(), "").strip());
        if (page.navigations.get() == 0) {
            page.url = target.get("url").asString();
        }
    }
}
