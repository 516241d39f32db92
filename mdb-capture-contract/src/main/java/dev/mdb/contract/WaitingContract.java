package dev.mdb.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.bundle.Box;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The part of {@link BrowserBackendContract} on knowing when a page is done. */
abstract class WaitingContract extends CaptureBackendContract {
    private static final CaptureOptions SCROLL = CaptureOptions.builder()
            .scroll(true)
            .timeout(Duration.ofSeconds(90))
            .build();

    @Test
    void waitsForTimersThatLeadToAFetchThatLeadsToAFrame() {
        String data = site.slow(Duration.ofMillis(200), "Fetched");
        assertWhole("Shell Fetched", fill("""
                <p>Shell<p id=out></p><script>
                setTimeout(async () => {
                  const text = await (await fetch('%s')).text();
                  requestAnimationFrame(() => setTimeout(() => out.textContent = text, 100));
                }, 300)</script>""", data));
    }

    @Test
    void waitsForHydrationThatIsSlicedIntoMessages() {
        assertWhole("Shell Hydrated", """
                <p>Shell<p id=out></p><script>
                const channel = new MessageChannel();
                let slices = 20;
                channel.port1.onmessage = () => {
                  for (const end = performance.now() + 5; performance.now() < end; );
                  if (--slices) channel.port2.postMessage(0); else out.textContent = 'Hydrated';
                };
                channel.port2.postMessage(0)</script>""");
    }

    @Test
    void waitsForAWorkerWhileThePageSaysItIsLoading() {
        assertWhole("Computed", """
                <p id=out>Loading…</p><script>
                const code = new Blob(["setTimeout(() => postMessage('Computed'), 100)"]);
                new Worker(URL.createObjectURL(code)).onmessage = message => out.textContent = message.data</script>""");
    }

    @Test
    void followsClientSideRedirects() {
        String end = site.page("<p>Arrived");
        String byScript = site.page("<p>Second<script>setTimeout(() => location.replace('" + end + "'), 100)</script>");
        Bundle bundle = capture(site.page("<meta http-equiv=refresh content='1;url=" + byScript + "'><p>First"));
        assertThat(text(bundle)).isEqualTo("Arrived");
        assertThat(bundle.url()).isEqualTo(end);
    }

    // The late paragraph would be there if the capture had been held up to one of its bounds.
    @Test
    void tickersLongPollsAndAnimationsDoNotHoldACaptureUp() {
        Bundle bundle = capture(site.page(fill("""
                <style>@keyframes spin {to {rotate: 1turn}} b {display: block; animation: spin 1s infinite}</style>
                <p>Story<p id=clock></p><b></b><script>
                setInterval(() => clock.textContent = Date.now(), 50);
                (function draw() { requestAnimationFrame(draw) })();
                fetch('%1$s');
                new EventSource('%1$s?events');
                setTimeout(() => document.body.append('Held up'), 4800)</script>""", site.slow(Duration.ofHours(1), ""))));
        assertThat(text(bundle)).startsWith("Story").doesNotContain("Held up");
        assertThat(bundle.partial()).isFalse();
    }

    @Test
    void waitsOutAnInterstitialThatClearsByItself() {
        Bundle bundle = capture(site.route(exchange -> {
            if (exchange.getRequestHeaders().containsKey("Cookie")) {
                TestSite.send(exchange, 200, "<p>The story");
            } else {
                TestSite.send(exchange, 503, """
                        <title>Just a moment...</title><p>This will not take long.
                        <script>setTimeout(() => { document.cookie = 'cleared=1'; location.reload() }, 2200)</script>""");
            }
        }));
        assertThat(text(bundle)).isEqualTo("The story");
        assertThat(bundle.status()).isEqualTo(200);
    }

    @Test
    void waitsForTheCallersSelector() {
        String url = site.page("<p>Shell<script>setTimeout(() => document.body.innerHTML = '<h2>Late', 2100)</script>");
        assertThat(text(capture(url, CaptureOptions.builder().waitFor("h2").build())))
                .isEqualTo("Late");
    }

    @Test
    void atTheDeadlineReturnsWhatRenderedAsPartial() {
        Bundle bundle = capture(
                site.page("<p>So far"), within(3).toBuilder().waitFor("#never").build());
        assertThat(text(bundle)).isEqualTo("So far");
        assertThat(bundle.partial()).isTrue();
    }

    @Test
    void readsCrossOriginFramesThatRenderLate() {
        String inner = TestSite.at(
                "frame.localhost",
                site.page("<body><script>setTimeout(() => document.body.append('Inside'), 400)</script>"));
        assertWhole("Before Inside After", "<p>Before</p><iframe src=" + inner + "></iframe><p>After");
    }

    @Test
    void readsClosedShadowRootsAndContentThatIsSkippedOffScreen() {
        assertWhole("Closed Far below", """
                <div id=host></div><div style='height: 9000px'></div>
                <section style='content-visibility: auto'><p>Far below</section>
                <script>host.attachShadow({mode: 'closed'}).innerHTML = '<p>Closed'</script>""");
    }

    @Test
    void scrollingLoadsAnEndlessListUpToABound() {
        Bundle bundle = capture(site.page("""
                <div id=list></div><script>
                const add = () => list.insertAdjacentHTML('beforeend', `<p style="height:500px;margin:0">Item ${list.children.length}.`);
                add(); add(); add();
                onscroll = () => { add(); add() }</script>"""), SCROLL);
        assertThat(text(bundle)).contains("Item 0.", "Item 20.");
        assertThat(bundle.partial()).isTrue();
    }

    @Test
    void scrollingGathersEachRowOfAVirtualisedListOnce() {
        String expected = IntStream.range(0, 60).mapToObj(i -> "Row " + i).collect(Collectors.joining(" "));
        // In a panel, with rows that are made anew; and in the window, with rows that are reused.
        String remade = """
                <div id=panel style='height:400px;overflow:auto'><div id=list style='height:2400px;position:relative'></div></div>
                <script>(panel.onscroll = () => {
                  const first = Math.floor(panel.scrollTop / 40);
                  list.innerHTML = '';
                  for (let i = first; i < Math.min(60, first + 12); i++)
                    list.innerHTML += `<div style="position:absolute;top:${i * 40}px;height:40px">Row ${i}</div>`;
                })()</script>""";
        String reused = """
                <div id=list style='height:6000px;position:relative'></div><script>
                list.innerHTML = '<div style="position:absolute;height:100px;width:100%"></div>'.repeat(12);
                (onscroll = () => {
                  const first = Math.min(48, Math.floor(scrollY / 100));
                  for (let i = first; i < first + 12; i++) {
                    list.children[i % 12].textContent = 'Row ' + i;
                    list.children[i % 12].style.transform = `translateY(${i * 100}px)`;
                  }
                })()</script>""";
        assertThat(text(capture(site.page(remade), SCROLL))).isEqualTo(expected);
        assertThat(text(capture(site.page(reused), SCROLL))).isEqualTo(expected);
    }

    @Test
    void downloadsNoImagesFontsOrMediaButImagesKeepTheirPlace() {
        String heavy = site.page("heavy");
        Bundle bundle = capture(site.page(fill("""
                <style>@font-face {font-family: f; src: url(%1$s?font)} p {font-family: f}</style>
                <p>Text</p><img src=%1$s?image width=300 height=200><video src=%1$s?video autoplay muted></video>
                """, heavy)));
        NodeTree tree = bundle.tree();
        assertThat(site.requestsFor(heavy)).isEmpty();
        assertThat(bundle.imageRequestsStubbed()).isEqualTo(1);
        assertThat(IntStream.range(0, tree.size())
                        .filter(node -> tree.tag(node).equals("img"))
                        .mapToObj(node -> tree.box(node).map(Box::height).orElse(0)))
                .containsExactly(200);
    }

    @Test
    void presentsAsAnOrdinaryDesktopChrome() {
        String url = site.page(
                "<script>document.write(navigator.webdriver, ' ', innerWidth, ' ', document.hidden)</script>");
        assertThat(text(capture(url))).isEqualTo("false 1280 false");
        assertThat(site.lastHeader(url, "User-Agent").orElseThrow())
                .contains(" Chrome/")
                .doesNotContain("Headless", "Mobile");
        assertThat(site.lastHeader(url, "Sec-CH-UA").orElseThrow())
                .contains("Chromium")
                .doesNotContain("Headless");
    }

    @Test
    void scriptsAndOtherRequestsCanBeSwitchedOff() {
        String script = site.page("document.write('Loaded')");
        String url =
                site.page("<p>Static <script>document.write('Inline')</script><script src=" + script + "></script>");
        assertThat(text(capture(url, CaptureOptions.builder().offline(true).build())))
                .isEqualTo("Static Inline");
        assertThat(site.requestsFor(script)).isEmpty();
        assertThat(text(capture(url, CaptureOptions.builder().javaScript(false).build())))
                .isEqualTo("Static");
    }

    private void assertWhole(String expected, String html) {
        Bundle bundle = capture(site.page(html));
        assertThat(text(bundle)).isEqualTo(expected);
        assertThat(bundle.partial()).isFalse();
    }
}
