package dev.mdb.web.internal.backend;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.html.Html;
import dev.mdb.html.HtmlConverter;
import dev.mdb.spi.Addresses;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.HostRules;
import dev.mdb.spi.PageCapturer;
import dev.mdb.web.HtmlBackend;
import dev.mdb.web.internal.Failures;
import dev.mdb.web.internal.Texts;
import dev.mdb.web.internal.document.Documents;
import dev.mdb.web.internal.document.Format;
import dev.mdb.web.internal.http.Exchange;
import dev.mdb.web.internal.http.Reply;
import dev.mdb.web.internal.http.Requests;
import dev.mdb.web.internal.http.ServerCookies;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;

/** An open {@link HtmlBackend}. What turns out to be a document is read as one, so nothing is requested twice. Thread-safe. */
public final class HtmlCapturer implements PageCapturer {
    /** A page, and the HTML that it was made from, which a document lacks. */
    record Reading(Bundle page, Optional<String> markup) {
        Reading with(UnaryOperator<Bundle.Builder> facts) {
            return new Reading(facts.apply(page.toBuilder()).build(), markup);
        }
    }

    private static final String PAGES_FIRST = "text/html,application/xhtml+xml,*/*;q=0.8";
    private static final String PHONE = "Mozilla/5.0 (Linux; Android 10; compatible; " + Exchange.AGENT + ") Mobile";

    private final BackendSettings settings;
    private final Requests requests;
    private final Semaphore turns;
    private final ServerCookies shared = new ServerCookies();
    private volatile boolean closed;

    public HtmlCapturer(BackendSettings settings) {
        this.settings = settings;
        this.requests = new Requests(settings);
        this.turns = new Semaphore(settings.maxTabs(), true);
    }

    @Override
    public Bundle capture(CaptureRequest request) {
        return read(request).page();
    }

    Reading read(CaptureRequest request) {
        BrowserNeeds.of(request.options()).ifPresent(need -> {
            throw BrowserNeeds.refusal(need);
        });
        try {
            // Each capture that is ahead has a deadline.
            turns.acquire();
        } catch (InterruptedException e) {
            throw Failures.interrupted(e);
        }
        try {
            if (closed) {
                throw Failures.closed();
            }
            boolean hasLogin = Addresses.hasLogin(request.target().url());
            CaptureMode mode = hasLogin ? CaptureMode.AUTHENTICATED : requests.mode(request.options());
            return read(request.target(), request.options()).with(page -> page.mode(mode));
        } catch (MdbException e) {
            throw e.target().isPresent()
                    ? e
                    : new MdbException(e.kind(), request.target().toString(), e.problem(), e.remedy(), e);
        } finally {
            turns.release();
        }
    }

    private Reading read(Target target, CaptureOptions options) {
        if (target.html().isPresent()) {
            return page(target.html().get(), target.url(), options);
        }
        return target.file()
                .map(file -> saved(file, target.url(), options))
                .orElseGet(() -> served(target.url(), options));
    }

    private Reading saved(Path file, String address, CaptureOptions options) {
        Documents.checkAllowed(file, settings);
        byte[] bytes = Documents.bytesOf(file);
        Optional<Bundle> document = Documents.read(file, bytes, address, options);
        if (document.isPresent()) {
            return new Reading(document.get(), Optional.empty());
        }
        if (Format.isBinary(bytes)) {
            throw new MdbException(
                    MdbException.Kind.BAD_TARGET,
                    file.toString(),
                    "this is a binary file, not a page",
                    "give HTML, markdown, text, JSON, a PDF or a feed");
        }
        return page(Texts.decode(bytes, ""), address, options);
    }

    private Reading served(String url, CaptureOptions options) {
        Exchange exchange = requests.rewritten(url, options).header("Accept", PAGES_FIRST);
        if (requests.rulesFor(url).mobile() && options.userAgent().isEmpty()) {
            exchange.header("User-Agent", PHONE);
        }
        if (settings.sharedContext() && !options.privateMode()) {
            exchange.keepingCookiesIn(shared);
        }
        try (Reply reply = exchange.send()) {
            // An error often has no type, or the type of what was asked for.
            boolean asPage = reply.status() == 304
                    || (!reply.isSuccess() && !reply.mediaType().matches("text/plain|.*json"));
            Optional<Bundle.Builder> document = asPage ? Optional.empty() : Documents.read(reply, options);
            Reading reading = document.isPresent()
                    ? new Reading(document.get().build(), Optional.empty())
                    : page(reply.read().text(), reply.url(), options);
            return reading.with(
                    page -> page.requestedUrl(url).status(reply.status()).response(reply.kept()));
        }
    }

    private Reading page(String html, String url, CaptureOptions options) {
        HtmlConverter converter =
                Html.builder().captureOptions(options).policy(settings.policy()).build();
        return new Reading(converter.toBundle(html, url), Optional.of(html));
    }

    /** The rules for the host to which the policy sends a web address. */
    HostRules rulesFor(String url) {
        return requests.rulesFor(url);
    }

    @Override
    public void close() {
        closed = true;
        requests.close();
    }
}
