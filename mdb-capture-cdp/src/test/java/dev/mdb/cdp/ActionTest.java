package dev.mdb.cdp;

import static dev.mdb.PageAction.click;
import static dev.mdb.PageAction.clickUntilGone;
import static dev.mdb.PageAction.press;
import static dev.mdb.PageAction.type;
import static dev.mdb.contract.CaptureBackendContract.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.mdb.CaptureOptions;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.PageAction;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.contract.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(120)
class ActionTest {
    @AutoClose
    private final TestSite site = TestSite.start();

    @AutoClose
    private final Mdb mdb = Mdb.create();

    @Test
    void aButtonIsClickedUntilItIsGoneAndNoSentenceTakesItsPlace() {
        String row = site.slow(Duration.ofMillis(100), "Row");
        String url =
                site.page("<p>Load more to see the rest.<ul id=list></ul><button id=more>Load more</button><script>"
                        + "more.onclick = async () => { more.disabled = true; const text = await (await fetch('" + row
                        + "')).text(); list.innerHTML += '<li>' + text; more.disabled = false;"
                        + "if (list.children.length === 5) more.remove(); }</script>");

        Bundle bundle = capture(url, clickUntilGone("Load more"));

        assertThat(text(bundle)).isEqualTo("Load more to see the rest. Row Row Row Row Row");
        assertThat(bundle.partial()).isFalse();
        assertThat(capture(site.page("<button>Idle</button>"), clickUntilGone("Idle"))
                        .partial())
                .isTrue();
    }

    @Test
    void expandingOpensWhatItRevealsAndLeavesMenusLinksAndFormsAlone() {
        String elsewhere = site.page("<p>Elsewhere");
        String url = site.page("""
                <script>function show(button, html) { button.ariaExpanded = true; button.insertAdjacentHTML('afterend', html); }</script>
                <nav><button aria-expanded=false onclick="show(this, 'Menu')"></button></nav>
                <details><summary>Summary</summary>Details</details>
                <div><button aria-expanded=false onclick="show(this, inner.innerHTML)"></button></div>
                <template id=inner><p>Outer <button aria-expanded=false onclick="setTimeout(show, 50, this, 'Inner')"></button></template>
                <p><a aria-expanded=false href=THERE>Link</a><form action=THERE><button aria-expanded=false></button></form>
                """.replace("THERE", elsewhere));

        assertThat(text(capture(url, PageAction.expandAll()))).isEqualTo("Summary Details Outer Inner Link");
    }

    @Test
    void actionsFollowEachOtherAcrossPagesWithOrWithoutScripts() {
        String last = site.page("<p>Last");
        String second = site.slow(Duration.ofMillis(200), "<form action=" + last + "><button>Go on</button></form>");
        String first = site.page(
                "<p style='height: 3000px'>Second thoughts<p><a target=_blank href=" + second + ">Second</a>");

        for (boolean scripts : List.of(true, false)) {
            CaptureOptions options = CaptureOptions.builder()
                    .javaScript(scripts)
                    .actions(List.of(click("Second"), click("form > button")))
                    .build();
            Bundle bundle = mdb.capture(Target.url(first), options);
            assertThat(text(bundle)).isEqualTo("Last");
            assertThat(bundle.requestedUrl()).isEqualTo(first);
        }
    }

    @Test
    void scrollingAndWaitingBringWhatComesLate() {
        String url = site.page("""
                <p style="height: 3000px">Top<p id=end>End<script>new IntersectionObserver(([seen]) => {
                  if (seen.isIntersecting) setTimeout(() => end.innerHTML = '<button onclick="end.innerText = 42">Late</button>', 100);
                }).observe(end)</script>""");

        for (PageAction scroll : List.of(PageAction.scrollTo("#end"), PageAction.scrollToEnd())) {
            assertThat(text(capture(url, scroll, PageAction.waitFor("Late"), click("Late"))))
                    .isEqualTo("Top 42");
        }
    }

    @Test
    void typedTextIsKeptOutAndALoginIsNotPrivate() {
        site.route("/in", exchange -> TestSite.send(exchange, 200, """
                <title></title><p id=out></p><div contenteditable aria-label=Note></div><script>
                document.title = out.title = out.textContent = 'Hello ' + new URLSearchParams(location.search).get('p')</script>"""));
        String url =
                site.page("<form action=/in><input name=u><input name=p type=password><button hidden></button></form>");
        List<PageAction> login = List.of(
                type("u", "ann-secret"), type("p", "pass secret&1"), press("Enter"), type("Note", "note-secret"));

        try (Mdb shared = Mdb.builder().sharedContext(true).build()) {
            assertThat(shared.capture(url).mode()).isEqualTo(CaptureMode.PRIVATE);
            Bundle bundle = shared.capture(
                    Target.url(url), CaptureOptions.builder().actions(login).build());

            assertThat(text(bundle)).isEqualTo("Hello ***");
            assertThat(bundle.url()).isEqualTo(site.url("/in?u=***&p=***"));
            assertThat(bundle.toJson()).doesNotContain("secret");
            assertThat(bundle.mode()).isEqualTo(CaptureMode.AUTHENTICATED);
            assertThat(shared.capture(url).mode()).isEqualTo(CaptureMode.AUTHENTICATED);
        }
    }

    @Test
    void aFailureNamesItsActionAndNotWhatWasTyped() {
        String url = site.page("<button>Send</button>");

        assertThat(failure(url, click("Send"), type("button", "typed-secret"), press("Entr"))
                        .kind())
                .isEqualTo(Kind.BAD_SETTING);
        assertThat(site.requestsFor(url)).isEmpty();
        assertThat(failure(url, click("Send"), type("css=button", "typed-secret")))
                .hasMessageContaining("action 2 (type into \"css=button\") failed")
                .hasMessageNotContaining("typed-secret");
        assertThat(failure(url, click("css=p["))).hasMessageContaining("not a valid selector");
    }

    @Test
    void anActionIsNotDoneAgainWhenTheBrowserDies() {
        String mark = "--mdb-test=" + UUID.randomUUID();
        String order = site.route(exchange -> {
            kill(mark);
            site.pause(Duration.ofHours(1));
        });
        String url = site.page("<form method=post action=" + order + "><button>Order</button></form>");
        CaptureOptions options =
                CaptureOptions.builder().actions(List.of(click("Order"))).build();

        try (Mdb doomed = marked(mark)) {
            assertThat(catchThrowableOfType(MdbException.class, () -> doomed.capture(Target.url(url), options))
                            .kind())
                    .isEqualTo(Kind.CRASH);
        }
        assertThat(site.requestsFor(url)).hasSize(1);
    }

    @Test
    void aCaptureIsTriedAgainIfTheBrowserDiesBeforeItsFirstAction() {
        String mark = "--mdb-test=" + UUID.randomUUID();
        String order = site.page("<p>Ordered");
        String url = site.route("/shop", exchange -> {
            if (site.requestsFor("/shop").size() == 1) {
                kill(mark);
                site.pause(Duration.ofHours(1));
            }
            TestSite.send(exchange, 200, "<form method=post action=" + order + "><button>Order</button></form>");
        });
        CaptureOptions options =
                CaptureOptions.builder().actions(List.of(click("Order"))).build();

        try (Mdb doomed = marked(mark)) {
            assertThat(text(doomed.capture(Target.url(url), options))).isEqualTo("Ordered");
        }
        assertThat(site.requestsFor(url)).hasSize(2);
        assertThat(site.requestsFor(order)).hasSize(1);
    }

    private static Mdb marked(String flag) {
        return Mdb.builder()
                .backend(CdpBackend.builder().browserFlags(List.of(flag)).build())
                .build();
    }

    private static void kill(String flag) {
        ProcessHandle.current()
                .descendants()
                .filter(process -> process.info().commandLine().orElse("").contains(flag))
                .forEach(ProcessHandle::destroyForcibly);
    }

    private MdbException failure(String url, PageAction... actions) {
        return catchThrowableOfType(MdbException.class, () -> capture(url, actions));
    }

    private Bundle capture(String url, PageAction... actions) {
        return mdb.capture(
                Target.url(url),
                CaptureOptions.builder().actions(List.of(actions)).build());
    }
}
