package dev.mdb.scout;

import dev.mdb.cdp.CdpValue;
import dev.mdb.cdp.TabInput;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import dev.mdb.spi.Cookie;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Reads cookies, pictures and facts from a page. */
final class PageReads {
    private static final int MAX_SIDE = 16_384;
    private static final int SNIPPETS = 3;

    private PageReads() {}

    static List<Cookie> cookies(CdpValue reply, boolean withValues) {
        return reply.get("cookies").asList().stream()
                .filter(cookie -> !cookie.get("name").asString().isEmpty())
                .map(cookie -> Cookie.builder(
                                cookie.get("name").asString(),
                                withValues ? cookie.get("value").asString() : Secrets.MASK,
                                cookie.get("domain").asString())
                        .path(cookie.get("path").asString())
                        .secure(cookie.get("secure").asBoolean())
                        .httpOnly(cookie.get("httpOnly").asBoolean())
                        .expires(
                                cookie.get("session").asBoolean()
                                        ? null
                                        : Instant.ofEpochSecond(
                                                (long) cookie.get("expires").asDouble()))
                        .build())
                .toList();
    }

    static byte[] screenshot(Page page, ScreenshotOptions options) {
        boolean wholePage = options.wholePage();
        CdpValue metrics = page.call("Page.getLayoutMetrics", Map.of());
        CdpValue window = metrics.get("cssVisualViewport");
        CdpValue content = metrics.get("cssContentSize");
        double width = Math.min(MAX_SIDE, (wholePage ? content.get("width") : window.get("clientWidth")).asDouble());
        double height = Math.min(MAX_SIDE, (wholePage ? content.get("height") : window.get("clientHeight")).asDouble());
        double density = page.evaluate(page.world(), "devicePixelRatio", true)
                .get("value")
                .asDouble();
        Map<String, Double> clip = Map.of(
                "x",
                wholePage ? 0 : window.get("pageX").asDouble(),
                "y",
                wholePage ? 0 : window.get("pageY").asDouble(),
                "width",
                width,
                "height",
                height,
                "scale",
                Math.min(1, options.longestSide() / Math.max(width, height)) / density);
        CdpValue picture =
                page.call("Page.captureScreenshot", Map.of("clip", clip, "captureBeyondViewport", wholePage));
        return Base64.getDecoder().decode(picture.get("data").asString());
    }

    static PageFacts facts(Tab tab, List<String> keywords) {
        Page page = tab.page;
        page.requireUsable();
        StringJoiner visible = new StringJoiner(" ");
        List<Control> controls = new ArrayList<>();
        for (Page.Context world : page.worlds()) {
            page.unlessGone(() -> page.ask(world, "text").asString()).ifPresent(visible::add);
        }
        for (CdpValue control : page.withInput(TabInput::controls)) {
            controls.add(new Control(
                    Texts.clip(control.get("role").asString(), 30),
                    Texts.line(control.get("label").asString()),
                    Texts.line(control.get("selector").asString()),
                    control.get("visible").asBoolean(),
                    control.get("enabled").asBoolean()));
        }
        String text = visible.toString().replaceAll("(?U)\\s+", " ").strip();
        Map<String, List<String>> snippets = new LinkedHashMap<>();
        keywords.forEach(keyword -> snippets.put(keyword, snippets(text, keyword)));
        return new PageFacts(tab.url(), tab.title(), text.length(), snippets, controls);
    }

    private static List<String> snippets(String text, String keyword) {
        List<String> found = new ArrayList<>();
        int at = keyword.isBlank() ? -1 : Texts.indexOfIgnoringCase(text, keyword, 0);
        while (at >= 0 && found.size() < SNIPPETS) {
            found.add(Texts.around(text, at, at + keyword.length()));
            at = Texts.indexOfIgnoringCase(text, keyword, at + keyword.length() + 40);
        }
        return List.copyOf(found);
    }
}
