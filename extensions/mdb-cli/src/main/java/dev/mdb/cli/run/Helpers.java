package dev.mdb.cli.run;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.DataRecord;
import dev.mdb.scout.DataRequest;
import dev.mdb.scout.DataSources;
import dev.mdb.scout.Effect;
import dev.mdb.scout.ElementState;
import dev.mdb.scout.Endpoint;
import dev.mdb.scout.Hit;
import dev.mdb.scout.ScreenshotOptions;
import dev.mdb.scout.Session;
import dev.mdb.scout.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a script of {@code mdb run} can call by name. Each works on the tab under control. Times are in seconds. */
public final class Helpers {
    private record Caller(Browser browser, Workspace workspace, Supplier<Session> session) {}

    /** Thrown by {@link #exit}. It is an error so that a script's own {@code catch} lets it pass. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1L;

        Exit(int status) {
            super(Integer.toString(status));
        }
    }

    private static volatile @Nullable Caller caller;

    private Helpers() {}

    static void begin(Browser browser, Workspace workspace, Supplier<Session> session) {
        caller = new Caller(browser, workspace, session);
    }

    private static Caller caller() {
        return Objects.requireNonNull(caller, "the helpers work only in mdb run");
    }

    /** The whole session. */
    public static Session session() {
        Session session = caller().session().get();
        // A script is told of failures, not of what has changed since the last one.
        session.acknowledgeChanges();
        return session;
    }

    /** The tab under control, with all that it can do. */
    public static Tab currentTab() {
        return caller().browser().hear(session().tab());
    }

    /** The open tabs. */
    public static List<Tab> listTabs() {
        return session().tabs();
    }

    /** Opens a blank tab, and takes control of it. */
    public static Tab newTab() {
        return session().newTab();
    }

    /** Opens a tab at an address, and takes control of it. */
    public static Tab newTab(String url) {
        Tab tab = newTab();
        gotoUrl(url);
        return tab;
    }

    /** Takes control of the tab with this id. */
    public static Tab switchTab(String id) {
        return switchTab(session().tab(id));
    }

    /** Takes control of a tab. */
    public static Tab switchTab(Tab tab) {
        return session().switchTo(tab);
    }

    /** Brings the tab to the front. */
    public static void activateTab() {
        currentTab().activate();
    }

    /** Closes the tab. */
    public static void closeTab() {
        currentTab().close();
    }

    /** Closes the tab with this id. */
    public static void closeTab(String id) {
        session().tab(id).close();
    }

    /** If the tab shows no web page, takes control of the first that does. */
    public static Tab ensureRealTab() {
        return Stream.concat(Stream.of(currentTab()), listTabs().stream())
                .filter(tab -> tab.url().startsWith("http"))
                .findFirst()
                .map(Helpers::switchTab)
                .orElseGet(Helpers::currentTab);
    }

    /** Loads an address. If {@code BH_DOMAIN_SKILLS} is on, it prints the paths of the notes on that site. */
    public static Effect gotoUrl(String url) {
        Effect effect = currentTab().goTo(url);
        domainSkills().forEach(note -> print("domain skill: " + note));
        return effect;
    }

    /** The notes on the tab's site, if {@code BH_DOMAIN_SKILLS} is on. */
    public static List<Path> domainSkills() {
        return caller().workspace().notesOn(currentTab().url());
    }

    /** The address, title, window size, scroll position and page size; or else the dialog that is open. */
    public static CdpValue pageInfo() {
        return currentTab()
                .dialog()
                .map(dialog -> CdpValue.ofJson(new ObjectMapper()
                        .valueToTree(Map.of("dialog", Map.of("type", dialog.type(), "message", dialog.message())))
                        .toString()))
                .orElseGet(
                        () -> js(
                                "({url: location.href, title: document.title, w: innerWidth, h: innerHeight, sx: scrollX, sy: scrollY,"
                                        + " pw: document.documentElement.scrollWidth, ph: document.documentElement.scrollHeight})"));
    }

    /** The page as markdown, without front matter. */
    public static String markdown() {
        return currentTab().document().body();
    }

    /** See {@link Tab#js(String)}. */
    public static CdpValue js(String code) {
        return currentTab().js(code);
    }

    /** See {@link Tab#js(String, String)}. */
    public static CdpValue js(String code, String frame) {
        return currentTab().js(code, frame);
    }

    /** Sends a command that has no parameters. */
    public static CdpValue cdp(String method) {
        return cdp(method, Map.of());
    }

    /** Sends a command to the tab or, for the domains that are the browser's, to that. */
    public static CdpValue cdp(String method, Map<String, ?> params) {
        return method.matches("(Browser|Target|SystemInfo)\\..*")
                ? session().cdp(method, params)
                : currentTab().cdp(method, params);
    }

    /** Takes the last 500 protocol events, each with {@code method}, {@code tab} and {@code params}. */
    public static List<CdpValue> drainEvents() {
        return caller().browser().drainEvents();
    }

    /** See {@link Tab#click}. */
    public static Effect click(String target) {
        return currentTab().click(target);
    }

    /** Clicks at a point of the window. */
    public static Effect clickAt(double x, double y) {
        return clickAt(x, y, "left", 1);
    }

    /** See {@link Tab#clickAt}. */
    public static Effect clickAt(double x, double y, String button, int clicks) {
        return currentTab().clickAt(x, y, button, clicks);
    }

    /** See {@link Tab#type}. */
    public static Effect typeText(String text) {
        return currentTab().type(text);
    }

    /** See {@link Tab#fill}. */
    public static Effect fillInput(String target, String text) {
        return currentTab().fill(target, text);
    }

    /** See {@link Tab#press}. */
    public static Effect pressKey(String key) {
        return currentTab().press(key);
    }

    /** See {@link Tab#select}. */
    public static Effect selectOption(String target, String option) {
        return currentTab().select(target, option);
    }

    /** Turns the wheel at a point. A positive distance scrolls down. */
    public static Effect scroll(double x, double y, double down) {
        return currentTab().scrollAt(x, y, 0, down);
    }

    /** See {@link Tab#upload}. */
    public static Effect uploadFile(String target, String... files) {
        return currentTab()
                .upload(target, Arrays.stream(files).map(Helpers::path).toList());
    }

    /** Accepts or dismisses the dialog that is open. */
    public static Effect answerDialog(boolean accept) {
        return accept ? currentTab().acceptDialog() : currentTab().dismissDialog();
    }

    /** Saves a picture of the window as a new file in the runtime folder, and returns that. */
    public static Path screenshot() {
        Path folder = caller().workspace()
                .environment()
                .runtimeFolder()
                .resolve("run")
                .resolve("screenshots");
        return currentTab().saveScreenshot(folder, "", ScreenshotOptions.defaults());
    }

    /** Saves a picture of the window. */
    public static Path screenshot(String file) throws IOException {
        return screenshot(file, false, Integer.MAX_VALUE);
    }

    /** Saves a picture of the window or the whole page, no side of which is longer than this. */
    public static Path screenshot(String file, boolean wholePage, int longestSide) throws IOException {
        Path wanted = path(file);
        ScreenshotOptions options = ScreenshotOptions.builder()
                .wholePage(wholePage)
                .longestSide(longestSide)
                .build();
        Path draft = currentTab().saveScreenshot(wanted.resolveSibling("."), "draft", options);
        return Files.move(draft, wanted, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns the text at an address, asked for with the browser's cookies. An error status is a failure. */
    public static String httpGet(String url) {
        DataRecord response = currentTab().data().send(DataRequest.to(url));
        if (response.status() >= 400
                || (response.body().isEmpty() && response.note().isPresent())) {
            throw new MdbException(
                    Kind.NETWORK, null, "there is no text in " + response, "see it with currentTab().data()");
        }
        return response.unmasked().body();
    }

    /** The {@link DataSources#endpoints}, less those of assets. */
    public static List<Endpoint> endpoints() {
        return currentTab().data().endpoints().stream()
                .filter(endpoint -> endpoint.latest().type() != DataRecord.Type.ASSET)
                .toList();
    }

    /** See {@link DataSources#trace}. */
    public static List<Hit> trace(String value) {
        return currentTab().data().trace(value);
    }

    /** Does nothing for this long. */
    public static void sleep(double seconds) throws InterruptedException {
        Thread.sleep(seconds(seconds).toMillis());
    }

    /** Returns whether the page had loaded within 15 s. */
    public static boolean waitForLoad() {
        return currentTab().waitForLoad(seconds(15));
    }

    /** Returns whether the target was visible within 10 s. */
    public static boolean waitForElement(String target) {
        return waitForElement(target, 10, true);
    }

    /** Returns whether the target was there in time and, if that is asked for, visible. */
    public static boolean waitForElement(String target, double timeout, boolean visible) {
        return currentTab().waitFor(target, visible ? ElementState.VISIBLE : ElementState.PRESENT, seconds(timeout));
    }

    /** Returns whether, within 10 s, no request had been under way for 500 ms. */
    public static boolean waitForNetworkIdle() {
        return currentTab().waitForNetworkIdle(seconds(0.5), seconds(10));
    }

    /** Returns the workspace, which it makes if need be. */
    public static Path workspace() throws IOException {
        return Files.createDirectories(caller().workspace().folder());
    }

    /** Returns a path as this caller means it. {@code Path.of} counts from where the first script was run. */
    public static Path path(String typed) {
        return caller().workspace().environment().path(typed);
    }

    /** Returns one of this caller's variables, or an empty string. {@code System.getenv} has the first caller's. */
    public static String env(String name) {
        return caller().workspace().environment().variable(name).orElse("");
    }

    /** Prints a value on a line, or each item of a collection on its own. */
    public static void print(@Nullable Object value) {
        (value instanceof Collection<?> items ? items : Collections.singleton(value))
                .forEach(item -> System.out.print(item + "\n"));
    }

    /** Ends the script with a status. The browser stays. */
    @SuppressWarnings("DoNotCallSuggester") // Throwing is how it works.
    public static void exit(int status) {
        throw new Exit(status);
    }

    private static Duration seconds(double seconds) {
        return Duration.ofMillis((long) (seconds * 1000));
    }
}
