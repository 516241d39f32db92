package dev.mdb.web.internal.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.UnknownFormatException;
import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.ResponseHeaders;
import dev.mdb.web.CrawlOptions;
import dev.mdb.web.internal.Urls;
import dev.mdb.web.internal.http.Exchange;
import dev.mdb.web.internal.http.Reply;
import dev.mdb.web.internal.http.ServerCookies;
import dev.mdb.web.internal.load.WebContext;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The site of a crawl: which addresses are its own, what its {@code robots.txt} allows, and its pace. Thread-safe. */
final class Site {
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);
    private static final Duration UNSTATED_PAUSE = Duration.ofSeconds(5);
    private static final Duration NOTABLE_DELAY = Duration.ofSeconds(5);
    private static final int MAX_ATTEMPTS = 3;
    private static final int MAX_SITEMAPS = 100;
    private static final int MAX_LISTED = 500_000;

    /** The site wants a longer rest than a crawl waits for. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final String remedy;

        Closed(String problem, String remedy) {
            super(problem);
            this.remedy = remedy;
        }
    }

    private final WebContext web;
    private final HttpUrl start;
    private final CaptureOptions options;
    private final ServerCookies cookies;
    private final Pace pace = new Pace();
    private final Map<String, BaseRobotRules> robots = new HashMap<>();
    private volatile @Nullable Closed closed;
    private volatile boolean refusesPlainRequests;

    Site(WebContext web, HttpUrl start, CrawlOptions options, ServerCookies cookies) {
        this.web = web;
        this.cookies = cookies;
        this.start = start;
        this.options = options.capture();
        pace.keepAtLeast(options.delay());
    }

    /** The same host, with or without {@code www.}, on the same port or on the usual one of either scheme. */
    boolean owns(HttpUrl url) {
        return name(url).equals(name(start));
    }

    /** What two addresses of one page have in common. */
    static String key(HttpUrl url) {
        return name(url)
                + url.encodedPath().replaceFirst("/index\\.html?$", "/")
                + (url.encodedQuery() == null || url.encodedQuery().isEmpty() ? "" : "?" + url.encodedQuery());
    }

    private static String name(HttpUrl url) {
        return url.host().replaceFirst("^www\\.", "")
                + (url.port() == HttpUrl.defaultPort(url.scheme()) ? "" : ":" + url.port());
    }

    boolean allows(HttpUrl url) {
        return rules(url).isAllowed(Urls.shown(url));
    }

    /** Whether the site has served a browser a page that it refused to a plain request. */
    boolean refusesPlainRequests() {
        return refusesPlainRequests;
    }

    void noteRefusalOfPlainRequests() {
        refusesPlainRequests = true;
    }

    CaptureOptions optionsFor(HttpUrl url) {
        return Urls.onward(options, start, url);
    }

    /** Links have no password, so the first address lends its own. */
    HttpUrl withLogin(HttpUrl url) {
        return Urls.trusts(start, url)
                ? url.newBuilder()
                        .username(start.username())
                        .password(start.password())
                        .build()
                : url;
    }

    /** Asks for an address in its turn, and again after any pause that the site asks for. */
    Reply get(HttpUrl url, Predicate<HttpUrl> follows) {
        return get(url, follows, KnownPage.Version.UNKNOWN);
    }

    /** The same, unless the page is still at this version. */
    Reply get(HttpUrl url, Predicate<HttpUrl> follows, KnownPage.Version known) {
        for (int attempt = 1; ; attempt++) {
            awaitTurn();
            Exchange exchange = request(url, optionsFor(url)).following(follows);
            if (!known.etag().isEmpty()) {
                exchange.header("If-None-Match", known.etag());
            } else if (!known.modified().isEmpty()) {
                exchange.header("If-Modified-Since", known.modified());
            }
            Reply reply = exchange.send();
            boolean again;
            try {
                again = pauses(reply.status(), reply.kept(), attempt);
            } catch (Closed e) {
                reply.close();
                throw e;
            }
            if (!again) {
                return reply;
            }
            reply.close();
        }
    }

    private Exchange request(HttpUrl url, CaptureOptions asked) {
        return web.requests().request(withLogin(url), asked).keepingCookiesIn(cookies);
    }

    /** Returns the options with which a browser goes by the crawl's name. */
    CaptureOptions underOwnName(HttpUrl url) {
        CaptureOptions usual = optionsFor(url);
        return usual.toBuilder()
                .userAgent(usual.userAgent().orElse(Exchange.OWN_NAME))
                .build();
    }

    boolean isStart(HttpUrl url) {
        return key(url).equals(key(Urls.page(start)));
    }

    void awaitTurn() {
        pace.await();
        Closed reason = closed;
        if (reason != null) {
            throw reason;
        }
    }

    /** Holds back the whole crawl if the answer asks for that, and returns whether to try again afterwards. */
    boolean pauses(int status, ResponseHeaders response, int attempt) {
        if (status != 429 && status != 503) {
            return false;
        }
        Duration pause = response.retryDelay(Instant.now()).orElse(UNSTATED_PAUSE.multipliedBy(attempt));
        if (pause.compareTo(LONGEST_PAUSE) > 0) {
            Closed reason = new Closed(
                    "the site asks for a pause of " + pause.toMinutes() + " minutes",
                    "run the crawl again after that, and it goes on from here");
            closed = reason;
            throw reason;
        }
        pace.holdFor(pause);
        web.note(name(start) + ": HTTP " + status + ", so pausing for " + pause.toSeconds() + " s");
        return attempt < MAX_ATTEMPTS;
    }

    /** As RFC 9309 has it: a missing file allows all, and one that cannot be had allows nothing. */
    private synchronized BaseRobotRules rules(HttpUrl page) {
        return robots.computeIfAbsent(Urls.origin(page), origin -> {
            HttpUrl url = Objects.requireNonNull(Urls.page(page).resolve("/robots.txt"));
            // A site that serves only browsers still has rules.
            try (Reply reply = web.fallback().after(get(url, next -> true), request(url, underOwnName(url)))) {
                if (reply.status() >= 500 || reply.status() == 429) {
                    throw new MdbException(
                            Kind.NETWORK,
                            url.toString(),
                            "the server answered HTTP " + reply.status() + ", so what may be crawled is unknown",
                            "try again later");
                }
                byte[] text = reply.isSuccess() ? reply.read().text().getBytes(UTF_8) : new byte[0];
                // By default, the parser takes a long Crawl-delay to forbid everything.
                BaseRobotRules rules = new SimpleRobotRulesParser(
                                Long.MAX_VALUE, SimpleRobotRulesParser.DEFAULT_MAX_WARNINGS)
                        .parseContent(url.toString(), text, "text/plain", List.of(Exchange.AGENT));
                obey(Duration.ofMillis(Math.max(0, rules.getCrawlDelay())));
                return rules;
            }
        });
    }

    private void obey(Duration delay) {
        String asked = "robots.txt asks for " + delay.toSeconds() + " s between requests (Crawl-delay)";
        if (delay.compareTo(LONGEST_PAUSE) > 0) {
            Closed reason = new Closed(
                    asked + ", and a crawl waits at most " + LONGEST_PAUSE.toSeconds() + " s",
                    "fetch the pages that you need one by one, or ask the site's owner");
            closed = reason;
            throw reason;
        }
        if (delay.compareTo(NOTABLE_DELAY) >= 0) {
            web.note(name(start) + ": " + asked + ", so this crawl is slow");
        }
        pace.keepAtLeast(delay);
    }

    /** The addresses in the sitemaps that {@code robots.txt} names, or else in {@code /sitemap.xml}. */
    List<HttpUrl> listed(HttpUrl home) {
        List<String> named = rules(home).getSitemaps();
        Deque<String> maps = new ArrayDeque<>(named.isEmpty() ? List.of("/sitemap.xml") : named);
        List<String> vouched = named.stream()
                .flatMap(map -> Urls.resolve("", map).stream())
                .map(Site::name)
                .toList();
        Set<HttpUrl> read = new HashSet<>();
        List<HttpUrl> pages = new ArrayList<>();
        while (!maps.isEmpty() && read.size() < MAX_SITEMAPS && pages.size() < MAX_LISTED) {
            HttpUrl url = Urls.page(home).resolve(maps.remove());
            // Another host's sitemap counts if robots.txt names one on that host.
            if (url == null || !(owns(url) || vouched.contains(name(url))) || !read.add(url)) {
                continue;
            }
            AbstractSiteMap map = sitemap(url, !named.isEmpty()).orElse(null);
            if (map instanceof SiteMapIndex index) {
                index.getSitemaps().forEach(part -> maps.add(part.getUrl().toString()));
            } else if (map instanceof SiteMap urls) {
                urls.getSiteMapUrls()
                        .forEach(entry ->
                                Urls.resolve("", entry.getUrl().toString()).ifPresent(pages::add));
            }
        }
        return pages;
    }

    private Optional<AbstractSiteMap> sitemap(HttpUrl url, boolean promised) {
        if (!promised && !allows(url)) {
            return Optional.empty();
        }
        String problem;
        try (Reply reply = get(url, next -> promised || owns(next))) {
            if (reply.isSuccess()) {
                return Optional.ofNullable(
                        new SiteMapParser(false, true).parseSiteMap(reply.read().bytes(), url.url()));
            }
            problem = "HTTP " + reply.status();
        } catch (IOException | UnknownFormatException e) {
            problem = "it is no sitemap";
        } catch (MdbException e) {
            if (e.kind() == Kind.CANCELLED) {
                throw e;
            }
            problem = e.problem();
        }
        if (promised) {
            web.note(url + ": going on without this sitemap (" + problem + ")");
        }
        return Optional.empty();
    }
}
