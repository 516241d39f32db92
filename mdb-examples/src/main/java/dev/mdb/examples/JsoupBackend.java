package dev.mdb.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.CaptureOptions;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.PageCapturer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/**
 * A backend with no browser: it parses the HTML that the server sent. It runs no script and reads no style sheet, so
 * it suits plain pages only. Arguments: {@code URL}
 */
public final class JsoupBackend implements CaptureBackend {
    public static void main(String[] args) {
        try (Mdb mdb = Mdb.builder().backend("jsoup").build()) {
            System.out.println(mdb.fetch(args[0]).body());
        }
    }

    @Override
    public String name() {
        return "jsoup";
    }

    /** Below the browsers, so that it is used only when it is asked for by name. */
    @Override
    public int priority() {
        return -100;
    }

    @Override
    public PageCapturer open(BackendSettings settings) {
        // To ignore one of these would break a promise that the caller relies on.
        refuseIf(settings.addressGuard().isPresent(), "an address guard");
        refuseIf(settings.proxy().isPresent(), "a proxy");
        refuseIf(settings.headed() || settings.attach() || settings.profileDir().isPresent(), "a browser's settings");
        PlainHttp http = new PlainHttp(settings);
        return new PageCapturer() {
            @Override
            public Bundle capture(CaptureRequest request) {
                http.requireOpen();
                return describe(request.target(), request.options(), settings, http);
            }

            @Override
            public void close() {
                http.close();
            }
        };
    }

    private Bundle describe(Target target, CaptureOptions options, BackendSettings settings, PlainHttp http) {
        refuseIf(options.screenshot(), "a screenshot");
        Document page;
        int status = 0;
        if (target.html().isPresent()) {
            page = Jsoup.parse(target.html().get(), target.url());
        } else if (target.file().isPresent()) {
            page = parse(read(target.file().get()), null, target.url());
        } else {
            PlainHttp.Response response = http.get(target, options);
            page = parse(response.body().toByteArray(), response.charset(), response.url());
            status = response.status();
        }
        String host = PlainHttp.host(page.location());
        boolean signedIn = settings.cookies().isPresent() && !options.privateMode();
        return Bundle.builder(page.location())
                .requestedUrl(target.url())
                .baseUrl(page.baseUri())
                .status(status)
                .capturedAt(Instant.now())
                .backend(name())
                .mode(signedIn ? CaptureMode.AUTHENTICATED : CaptureMode.PRIVATE)
                .title(page.title())
                .language(page.select("html").attr("lang"))
                .scriptsDisabled(true)
                .partial(options.waitFor()
                        .filter(selector -> JsoupTree.matches(page, selector).isEmpty())
                        .isPresent())
                .hasSelection(!options.select().isEmpty())
                .tree(JsoupTree.of(page, options, settings.policy().rulesFor(host)))
                .build();
    }

    /** With no charset from a server, valid UTF-8 is UTF-8; for anything else jsoup asks the page. */
    private static Document parse(byte[] html, @Nullable String charset, String url) {
        try {
            return Jsoup.parse(
                    new ByteArrayInputStream(html), charset == null && isUtf8(html) ? "UTF-8" : charset, url);
        } catch (IOException e) {
            throw new MdbException(Kind.BAD_TARGET, url, "the page cannot be decoded", "use a browser backend", e);
        }
    }

    private static boolean isUtf8(byte[] bytes) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] html = in.readNBytes(PlainHttp.MAX_BYTES + 1);
            if (html.length > PlainHttp.MAX_BYTES) {
                throw PlainHttp.tooLarge();
            }
            return html;
        } catch (IOException e) {
            throw new MdbException(Kind.BAD_TARGET, file.toString(), "the file cannot be read", "check the path", e);
        }
    }

    private static void refuseIf(boolean asked, String what) {
        if (asked) {
            throw new MdbException(
                    Kind.BAD_SETTING, null, "the jsoup backend cannot honour " + what, "use a browser backend");
        }
    }
}
