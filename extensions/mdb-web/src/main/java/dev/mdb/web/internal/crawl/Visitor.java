package dev.mdb.web.internal.crawl;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Shape;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.bundle.ResponseHeaders;
import dev.mdb.web.CrawlEvent;
import dev.mdb.web.Resource;
import dev.mdb.web.internal.Texts;
import dev.mdb.web.internal.Trees;
import dev.mdb.web.internal.Urls;
import dev.mdb.web.internal.crawl.KnownPage.Version;
import dev.mdb.web.internal.document.Documents;
import dev.mdb.web.internal.http.BrowserFallback;
import dev.mdb.web.internal.http.Reply;
import dev.mdb.web.internal.load.Loading;
import dev.mdb.web.internal.load.WebContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import okhttp3.HttpUrl;

/**
 * Reads one address of a crawl. It asks for the page over plain HTTP and gives the HTML to the backend, so that each
 * page is requested once, and every redirect and {@code Retry-After} is seen. Thread-safe.
 */
final class Visitor {
    private static final int LONGEST_DESCRIPTION = 160;
    private static final int LONGEST_DETOUR = 3;
    private static final Set<Kind> ENDS_THE_CRAWL =
            Set.of(Kind.CANCELLED, Kind.NO_BROWSER, Kind.BAD_SETTING, Kind.STORAGE);

    private final WebContext web;
    private final Site site;
    private final CompileOptions compile;
    private final Predicate<HttpUrl> skipped;

    Visitor(WebContext web, Site site, CompileOptions compile, Predicate<HttpUrl> skipped) {
        this.web = web;
        this.site = site;
        this.compile = compile;
        this.skipped = skipped;
    }

    /** @param earlier the page as an earlier run left it, if this run asks whether it has changed */
    Visit visit(HttpUrl url, Optional<KnownPage> earlier) {
        try {
            if (!site.allows(url)) {
                return new Visit.None(CrawlEvent.Outcome.SKIPPED, "robots.txt forbids it", true);
            }
            CaptureOptions options = site.optionsFor(url);
            if (web.requests().lacksBrowsersCookies(options)) {
                return inBrowser(url, options);
            }
            return site.refusesPlainRequests()
                    ? inBrowser(url, site.underOwnName(url))
                    : overHttp(url, options, earlier, true);
        } catch (MdbException e) {
            if (ENDS_THE_CRAWL.contains(e.kind())) {
                throw e;
            }
            return new Visit.None(
                    e.kind() == Kind.BAD_TARGET ? CrawlEvent.Outcome.SKIPPED : CrawlEvent.Outcome.FAILED,
                    e.problem(),
                    false);
        }
    }

    private Visit overHttp(HttpUrl url, CaptureOptions options, Optional<KnownPage> earlier, boolean mayDetour) {
        Resource answer;
        Version version;
        boolean noindex;
        Version known = earlier.map(KnownPage::version).orElse(Version.UNKNOWN);
        try (Reply reply = site.get(url, next -> Site.key(next).equals(Site.key(url)) && site.allows(next), known)) {
            if (reply.status() == 304 && earlier.isPresent()) {
                return Visit.Page.asBefore(earlier.get());
            }
            if (reply.redirect().isPresent()) {
                HttpUrl to = reply.redirect().get();
                boolean forGood = reply.status() == 301 || reply.status() == 308;
                boolean mayBeForCookie =
                        !forGood && (reply.header("Set-Cookie").isPresent() || to.query() != null || site.isStart(url));
                return mayDetour && mayBeForCookie && leadsBack(to, url)
                        ? overHttp(url, options, earlier, false)
                        : new Visit.Moved(Urls.page(to), forGood);
            }
            if (!reply.isSuccess()) {
                return web.loading() == Loading.ADAPTIVE && BrowserFallback.isRefusal(reply.status())
                        ? afterRefusal(url)
                        : refused(reply.status());
            }
            version = PageHints.version(reply);
            noindex = PageHints.saysNoindex(reply);
            Optional<Bundle.Builder> document = Documents.read(reply, options);
            if (document.isPresent()) {
                return page(document.get().mode(web.requests().mode(options)).build(), noindex, read -> version);
            }
            answer = reply.read();
        }
        String html = answer.text();
        return page(
                web.load(Target.html(html, answer.url()), options).toBuilder()
                        .status(answer.status())
                        .build(),
                noindex,
                read -> PageHints.isInSource(read, html) ? version : Version.UNKNOWN);
    }

    /** Follows a redirect within the site, to see whether it only hands out a cookie and sends the visitor back. */
    private boolean leadsBack(HttpUrl first, HttpUrl page) {
        Optional<HttpUrl> next = Optional.of(first);
        for (int hops = 0; hops < LONGEST_DETOUR; hops++) {
            if (next.filter(url -> site.owns(url) && !skipped.test(url) && site.allows(url))
                    .isEmpty()) {
                return false;
            }
            try (Reply reply = site.get(next.get(), onward -> false)) {
                next = reply.redirect();
            }
            if (next.filter(url -> Site.key(url).equals(Site.key(page))).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private Visit afterRefusal(HttpUrl url) {
        Visit visit = inBrowser(url, site.underOwnName(url));
        if (visit instanceof Visit.Page) {
            site.noteRefusalOfPlainRequests();
        }
        return visit;
    }

    /** Leaves the request to the backend, as only a browser has the cookies of a profile. It does not tell a response's headers. */
    private Visit inBrowser(HttpUrl url, CaptureOptions options) {
        for (int attempt = 1; ; attempt++) {
            site.awaitTurn();
            Bundle page = web.load(Target.url(site.withLogin(url).toString()), options);
            if (!site.pauses(page.status(), ResponseHeaders.none(), attempt)) {
                return page.status() >= 400 ? refused(page.status()) : page(page, false, read -> Version.UNKNOWN);
            }
        }
    }

    private static Visit refused(int status) {
        boolean missing = status == 404 || status == 410;
        return new Visit.None(
                missing ? CrawlEvent.Outcome.MISSING : CrawlEvent.Outcome.FAILED,
                "the server answered HTTP " + status,
                missing);
    }

    private Visit page(Bundle page, boolean noindex, Function<Document, Version> validators) {
        HttpUrl url = Urls.page(Urls.of(page.url()));
        if (!site.owns(url) || !site.allows(url)) {
            return new Visit.Moved(url, false);
        }
        Document document = web.compile(page, compile);
        if (document.shape() == Shape.WALL) {
            return new Visit.None(
                    CrawlEvent.Outcome.FAILED, document.manifest().reason().orElse("it is a wall"), false);
        }
        // With wall detection off, an error page has some other shape.
        if (document.status() >= 400) {
            return refused(document.status());
        }
        Version served = document.partial() ? Version.UNKNOWN : validators.apply(document);
        KnownPage facts = new KnownPage(
                url,
                "",
                Texts.oneLine(document.title()),
                Texts.cut(document.metadata().description().orElse(""), LONGEST_DESCRIPTION),
                links(page),
                new Version(document.hash(), served.etag(), served.modified()),
                noindex || PageHints.says(page.tree(), "noindex"));
        return new Visit.Page(
                facts,
                Optional.of(document),
                document.metadata().canonicalUrl().map(HttpUrl::parse).map(Urls::page));
    }

    /** From the whole tree, since menus that are closed or left out of the text lead to pages too. */
    private List<HttpUrl> links(Bundle page) {
        NodeTree tree = page.tree();
        boolean forbidden = PageHints.says(tree, "nofollow");
        return Trees.within(tree, 0)
                .filter(node -> !forbidden
                        && !Trees.attribute(tree, node, "rel")
                                .toLowerCase(Locale.ROOT)
                                .contains("nofollow"))
                .mapToObj(node -> Trees.target(page, node))
                .flatMap(Optional::stream)
                .filter(site::owns)
                .map(Urls::page)
                .distinct()
                .toList();
    }
}
