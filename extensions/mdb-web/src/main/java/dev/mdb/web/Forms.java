package dev.mdb.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.cdp.CdpException;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.TabCapture;
import dev.mdb.spi.BackendSettings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import okhttp3.HttpUrl;

/** Fills in a form and sends it, in a browser that is started for this alone. Thread-safe. */
final class Forms {
    private final BackendSettings settings;
    private final Semaphore turns;
    private final Set<CdpBrowser> open = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    Forms(BackendSettings settings) {
        this.settings = settings;
        this.turns = new Semaphore(settings.profileDir().isPresent() ? 1 : settings.maxTabs(), true);
    }

    Bundle submit(String address, FormInput input, CaptureOptions options) {
        HttpUrl url = Urls.of(address);
        if (input.fields().isEmpty()) {
            throw new MdbException(Kind.BAD_SETTING, Urls.shown(url), "no field was given", "name at least one");
        }
        try {
            turns.acquire();
        } catch (InterruptedException e) {
            throw Failures.interrupted(e);
        }
        try (CdpBrowser browser = CdpBrowser.launch(settings)) {
            open.add(browser);
            try {
                if (closed) {
                    throw Failures.closed();
                }
                return submit(browser, url, input, options);
            } finally {
                open.remove(browser);
            }
        } catch (CdpException e) {
            throw new MdbException(
                    Kind.CRASH,
                    Urls.shown(url),
                    "the browser failed (" + e.getMessage() + ")",
                    "check whether the form was sent before you try again",
                    e);
        } finally {
            turns.release();
        }
    }

    void close() {
        closed = true;
        open.forEach(CdpBrowser::close);
    }

    private Bundle submit(CdpBrowser browser, HttpUrl url, FormInput input, CaptureOptions options) {
        boolean ownSession = settings.attach() || settings.profileDir().isPresent();
        try (CdpTab session = ownSession && !options.privateMode() ? browser.openTab() : browser.openIsolatedTab()) {
            FormTab tab = new FormTab(session, settings, options, url);
            String agent =
                    tab.call("Browser.getVersion", Map.of()).get("userAgent").asString();
            tab.call("Emulation.setUserAgentOverride", Map.of("userAgent", agent.replace("HeadlessChrome", "Chrome")));
            tab.open(Urls.of(settings.policy().rewrite(url.toString())));
            String awaited = options.waitFor()
                    .map(selector -> "document.querySelector(" + json(selector) + ")")
                    .orElse("true");
            if (!tab.settle("true")) {
                throw new MdbException(
                        Kind.TIMEOUT, Urls.shown(url), "the form did not load in time", "raise the timeout");
            }
            if (!tab.run("try { " + awaited + "; true } catch { false }").asBoolean()) {
                throw new MdbException(
                        Kind.BAD_SETTING,
                        null,
                        "\"" + options.waitFor().orElse("") + "\" is not a CSS selector",
                        "correct it");
            }
            send(tab, url, input);
            boolean whole = tab.settle(awaited);
            // The browser was started with the guard, so it holds; the recorder cannot know that.
            Bundle page = TabCapture.of(
                            "cdp", settings.toBuilder().addressGuard(null).build())
                    .capture(session, options);
            return page.toBuilder()
                    .requestedUrl(url.toString())
                    .status(tab.status())
                    .partial(!whole)
                    .mode(options.privateMode() ? CaptureMode.PRIVATE : page.mode())
                    .build();
        }
    }

    private static void send(FormTab tab, HttpUrl url, FormInput input) {
        List<List<String>> fields = input.fields().entrySet().stream()
                .map(field -> List.of(field.getKey(), field.getValue()))
                .toList();
        CdpValue outcome = tab.run(
                script() + "(" + json(fields) + "," + json(input.button().orElse("")) + ")");
        if (outcome.get("problem").isPresent()) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    Urls.shown(url),
                    "nothing was sent, since "
                            + Texts.cut(outcome.get("problem").asString(), 300),
                    Texts.cut(outcome.get("remedy").asString(), 600));
        }
        if (outcome.get("pressEnter").asBoolean()) {
            for (String type : List.of("keyDown", "keyUp")) {
                tab.call(
                        "Input.dispatchKeyEvent",
                        Map.of(
                                "type",
                                type,
                                "key",
                                "Enter",
                                "code",
                                "Enter",
                                "windowsVirtualKeyCode",
                                13,
                                "text",
                                "\r"));
            }
        }
    }

    private static String json(Object value) {
        return new ObjectMapper().valueToTree(value).toString();
    }

    private static String script() {
        try (InputStream in = Objects.requireNonNull(Forms.class.getResourceAsStream("form.js"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
