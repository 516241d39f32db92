package dev.mdb.web.internal.load;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.spi.Addresses;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.PageCapturer;
import dev.mdb.web.Fetcher;
import dev.mdb.web.Resource;
import dev.mdb.web.SiteAdapter;
import dev.mdb.web.internal.Failures;
import dev.mdb.web.internal.Trees;
import dev.mdb.web.internal.Urls;
import dev.mdb.web.internal.document.Documents;
import dev.mdb.web.internal.document.Format;
import dev.mdb.web.internal.feed.Feeds;
import dev.mdb.web.internal.http.BrowserFallback;
import dev.mdb.web.internal.http.Reply;
import dev.mdb.web.internal.http.Requests;
import dev.mdb.web.internal.mhtml.MhtmlPage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Decides who reads a target: a site adapter, a reader of documents, or the browser. Thread-safe. */
public final class Router {
    private final BackendSettings settings;
    private final Requests requests;
    private final Fetcher fetcher;
    private final BrowserFallback fallback;
    private final List<SiteAdapter> adapters;
    private final Consumer<String> notes;

    public Router(
            BackendSettings settings,
            Requests requests,
            Fetcher fetcher,
            BrowserFallback fallback,
            List<SiteAdapter> adapters,
            Consumer<String> notes) {
        this.settings = settings;
        this.requests = requests;
        this.fetcher = fetcher;
        this.fallback = fallback;
        this.adapters = adapters;
        this.notes = notes;
    }

    public Bundle load(Target target, CaptureOptions options, PageCapturer browser, Loading loading) {
        Supplier<Bundle> rendered = () ->
                browser.capture(CaptureRequest.builder(target).options(options).build());
        if (!options.actions().isEmpty()) {
            if (target.feed().isPresent()
                    || target.file().filter(MhtmlPage::isNameOf).isPresent()) {
                throw new MdbException(
                        Kind.BAD_SETTING,
                        target.toString(),
                        "a feed or an MHTML file is read with no browser, so nothing can be done in it",
                        "leave the actions out");
            }
            // Only a browser can act, and reading the address some other way would pass the actions over.
            return rendered.get();
        }
        if (target.feed().isPresent()) {
            return feed(target.feed().get().url(), options);
        }
        if (target.html().isPresent()) {
            return rendered.get();
        }
        if (target.file().isPresent()) {
            Documents.checkAllowed(target.file().get(), settings);
            if (MhtmlPage.isNameOf(target.file().get())) {
                return MhtmlPage.read(target.file().get(), target, options, settings.policy());
            }
            return target.file()
                    .filter(file -> Format.suggestedBy(file.toUri().toString()))
                    .flatMap(file -> Documents.read(file, Documents.bytesOf(file), target.url(), options))
                    .orElseGet(rendered);
        }
        if (loading == Loading.PLAIN) {
            return adapted(target, options).orElseGet(rendered);
        }
        // The adaptive backend starts with a plain request of its own.
        return adapted(target, options)
                .or(() -> loading == Loading.BROWSER
                                && Format.suggestedBy(target.url())
                                && !needsBrowser(options)
                                && !requests.lacksBrowsersCookies(options)
                        ? byName(target, options)
                        : Optional.empty())
                .orElseGet(() -> inBrowser(target, options, rendered));
    }

    /** Reads an address as a feed, whatever type it is served as. A web page leads to the feed that it announces. */
    private Bundle feed(String url, CaptureOptions options) {
        Resource answer = read(url, options);
        if (answer.status() == 304) {
            return Bundle.builder(answer.url())
                    .requestedUrl(Target.url(url).url())
                    .status(answer.status())
                    .response(answer.response())
                    .backend(Format.FEED.id())
                    .mode(requests.mode(options))
                    .build();
        }
        successful(answer);
        if (Format.of("", "", Arrays.copyOf(answer.bytes(), Format.SNIFFED)) != Format.FEED
                && answer.mediaType().contains("html")) {
            String announced = Feeds.announcedBy(answer)
                    .orElseThrow(() -> new MdbException(
                            Kind.BAD_TARGET,
                            Target.url(url).toString(),
                            "this is a web page that announces no feed",
                            "give the feed's own address"));
            answer = successful(read(announced, Urls.onward(options, Urls.of(url), Urls.of(announced))));
        }
        return Documents.read(Format.FEED, answer, options)
                .requestedUrl(Target.url(url).url())
                .mode(requests.mode(options))
                .build();
    }

    private Resource read(String url, CaptureOptions options) {
        try (Reply reply = send(url, options)) {
            return reply.read();
        }
    }

    private Reply send(String url, CaptureOptions options) {
        return fallback.send(requests.rewritten(url, options));
    }

    private static Resource successful(Resource answer) {
        if (answer.status() / 100 != 2) {
            throw Failures.status(answer.url(), answer.status());
        }
        return answer;
    }

    private boolean needsBrowser(CaptureOptions options) {
        return settings.headed() || options.screenshot() || options.waitFor().isPresent();
    }

    private Optional<Bundle> adapted(Target target, CaptureOptions options) {
        if (needsBrowser(options)
                || !options.select().isEmpty()
                || !options.exclude().isEmpty()) {
            return Optional.empty();
        }
        String host = Addresses.host(target.url());
        for (SiteAdapter adapter : adapters) {
            // A rule that sends the site to a mirror outranks its adapter.
            if (adapter.handles(host)
                    && adapter.handles(requests.rewrite(Urls.of(target.url())).host())) {
                Optional<Bundle> page = attempt(adapter, target, options);
                if (page.isPresent()) {
                    return page;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Bundle> attempt(SiteAdapter adapter, Target target, CaptureOptions options) {
        try {
            return adapter.read(target.url(), options, fetcher)
                    .map(page -> page.toBuilder()
                            .requestedUrl(target.url())
                            .backend(adapter.name())
                            .mode(requests.mode(options))
                            .build());
        } catch (MdbException e) {
            if (e.kind() == Kind.CANCELLED) {
                throw e;
            }
            notes.accept(
                    target + ": " + adapter.name() + " failed, since " + e.problem() + "; loading the page itself");
            return Optional.empty();
        }
    }

    /** A name such as {@code README.md} is only a hint: the address may be a page about that file, or XML with a style sheet. */
    private Optional<Bundle> byName(Target target, CaptureOptions options) {
        try (Reply reply = requests.rewritten(target.url(), options).send()) {
            boolean otherXml = reply.mediaType().endsWith("xml")
                    && Format.of(reply.mediaType(), reply.url(), reply.peek(Format.SNIFFED)) == Format.OTHER;
            return reply.isSuccess() && !otherXml ? document(reply, target, options) : Optional.empty();
        }
    }

    /** No request is made ahead of the browser's, so an ordinary page is asked for once. */
    private Bundle inBrowser(Target target, CaptureOptions options, Supplier<Bundle> rendered) {
        Bundle page;
        try {
            page = rendered.get();
        } catch (MdbException e) {
            // This is how a backend refuses a PDF or a download.
            if (e.kind() != Kind.BAD_TARGET) {
                throw e;
            }
            try (Reply reply = send(target.url(), options)) {
                if (!reply.isSuccess()) {
                    throw Failures.status(reply.url(), reply.status());
                }
                return document(reply, target, options)
                        .orElseThrow(() -> new MdbException(
                                e.kind(), target.toString(), e.problem(), "download it with 'mdb get'", e));
            }
        }
        if (page.status() / 100 != 2
                || Format.isId(page.backend())
                || options.screenshot()
                || requests.lacksBrowsersCookies(options)
                || !isViewer(page.tree())) {
            return page;
        }
        try (Reply reply = send(target.url(), options)) {
            return reply.isSuccess() ? document(reply, target, options).orElse(page) : page;
        }
    }

    private Optional<Bundle> document(Reply reply, Target target, CaptureOptions options) {
        return Documents.read(reply, options)
                .map(bundle -> bundle.requestedUrl(target.url())
                        .mode(requests.mode(options))
                        .build());
    }

    /** Whether this looks like the page that Chromium makes around text, XML, a picture or a film. */
    private static boolean isViewer(NodeTree tree) {
        int body = Trees.tagged(tree, "body").findFirst().orElse(-1);
        if (body < 0) {
            return Trees.tagged(tree, "svg").findAny().isPresent();
        }
        int[] parts = Trees.children(tree, body).limit(3).toArray();
        if (parts.length == 0) {
            return false;
        }
        return Trees.attribute(tree, parts[0], "id").equals("webkit-xml-viewer-source-xml")
                || (parts.length == 1 && tree.tag(parts[0]).matches("pre|img|video"))
                || (parts.length == 2
                        && Arrays.stream(parts)
                                .anyMatch(part ->
                                        Trees.attribute(tree, part, "class").startsWith("json-formatter")));
    }
}
