package dev.mdb.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.Document;
import dev.mdb.MdbException.Kind;
import dev.mdb.Shape;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedTest extends WebTest {
    private static String rss(String items) {
        return "<rss version='2.0'><channel><title>Harbour news</title>" + items + "</channel></rss>";
    }

    @Test
    void rssIsAFeedPageWithALineForEachEntry() {
        String items = IntStream.rangeClosed(1, 5)
                .mapToObj(n -> "<item><title>The harbour wall, part " + n + "</title><link>/wall/" + n
                        + "</link><pubDate>Mon, 0" + n + " Mar 2021 10:00:00 GMT</pubDate><description><![CDATA[<p>"
                        + PROSE.repeat(n) + "</p>]]></description></item>")
                .collect(Collectors.joining());
        Document feed = read(withoutBrowser(), "feed:" + server.file("/news", "text/html", rss(items)));
        assertThat(feed.shape()).isEqualTo(Shape.FEED);
        List<String> lines = feed.body().lines().toList();
        assertThat(lines)
                .hasSize(7)
                .startsWith(
                        "# Harbour news",
                        "",
                        "- [The harbour wall, part 1](" + server.url("/wall/1") + ") — 2021-03-01 · " + PROSE.strip());
        assertThat(lines.get(6).substring(lines.get(6).indexOf("· ") + 2))
                .endsWith("…")
                .hasSizeBetween(200, 240);
    }

    @Test
    void atomIsFoundFromItsPageAndItsTextStaysText() {
        server.file("/atom", "application/atom+xml", """
                <feed xmlns="http://www.w3.org/2005/Atom"><title>Notes</title>
                <entry><title>List&lt;T&gt; and *stars*</title><link href="https://a.example/1"/><updated>2021-03-01T10:00:00Z</updated>
                <content type="html">&lt;script&gt;x()&lt;/script&gt;&lt;b&gt;Bold&lt;/b&gt; words</content></entry>
                <entry><title>Trap</title><link href="javascript:x()"/></entry></feed>""");
        Document feed = read(
                withoutBrowser(),
                "feed:" + server.page("/", "<link rel=alternate type=application/atom+xml href=/atom>"));
        assertThat(feed.text()).contains("List<T> and *stars* — 2021-03-01 · Bold words", "Trap");
        assertThat(feed.body()).doesNotContain("x()").contains("\\*stars\\*");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,'',UTF-8",
        "UTF-8,\uFEFF,UTF-8",
        "UTF-8,'',ISO-8859-1",
        "UTF-16,'',UTF-8",
        "windows-1252,'',ISO-8859-1",
        "ISO-8859-15,'',ISO-8859-15"
    })
    void aCarelessFeedReadsAsACleanOne(String actual, String mark, String declared) {
        String xml = mark + "\r\n<?xml version='1.0' encoding='" + declared + "'?>\r\n<!DOCTYPE rss SYSTEM '"
                + server.url("/dtd") + "'>" + rss("<item><title>Café&nbsp;& 5 €</title></item>");
        assertThat(read(
                                withoutBrowser(),
                                "feed:" + server.file("/f", "text/xml", xml.getBytes(Charset.forName(actual))))
                        .text())
                .contains("Café & 5 €");
        assertThat(server.askedFor("/dtd")).isEmpty();
    }

    @Test
    void noEntityIsResolved() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "hunter2");
        String xml = "<!DOCTYPE rss [<!ENTITY a SYSTEM '" + secret.toUri() + "'><!ENTITY % b SYSTEM '"
                + server.url("/dtd") + "'>%b;]>" + rss("<item><title>&a;</title></item>");
        assertThat(failure(Kind.BAD_TARGET, () -> read(withoutBrowser(), "feed:" + server.file("/f", "text/xml", xml))))
                .hasMessageNotContaining("hunter2");
        assertThat(server.askedFor("/dtd")).isEmpty();
    }

    @Test
    void whatIsNoFeedSaysSo() {
        Web web = withoutBrowser();
        assertThat(failure(Kind.BAD_TARGET, () -> read(web, "feed:" + server.page("/", "<p>Hello"))))
                .hasMessageContaining("announces no feed");
        assertThat(failure(Kind.NETWORK, () -> read(web, "feed:" + server.url("/none"))))
                .hasMessageContaining("404");
    }
}
