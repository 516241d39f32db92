package dev.mdb.web;

import dev.mdb.CaptureOptions;
import dev.mdb.bundle.Bundle;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import okhttp3.HttpUrl;

/** Reads Reddit's listings and threads from the JSON that it gives a signed-in user for every page. */
final class RedditAdapter implements SiteAdapter {
    private static final String DOMAIN = "reddit.com";
    private static final Duration TIMEOUT = Duration.ofSeconds(12);

    private final String origin;

    RedditAdapter() {
        this("https://www." + DOMAIN);
    }

    RedditAdapter(String origin) {
        this.origin = origin;
    }

    @Override
    public String name() {
        return "reddit-json";
    }

    @Override
    public boolean handles(String host) {
        return Urls.isOn(host, DOMAIN);
    }

    @Override
    public Optional<Bundle> read(String address, CaptureOptions options, Fetcher fetcher) {
        HttpUrl page = Urls.of(address);
        HttpUrl api = Urls.of(origin)
                .newBuilder()
                .encodedPath(
                        page.encodedPath().endsWith(".json")
                                ? page.encodedPath()
                                : page.encodedPath().replaceFirst("/*$", "/.json"))
                .encodedQuery(page.encodedQuery())
                // Without this, every < > and & in the text comes escaped.
                .setQueryParameter("raw_json", "1")
                .build();
        if (options.privateMode() || !fetcher.hasCookiesFor(api.host())) {
            return Optional.empty();
        }
        CaptureOptions brief = Urls.onward(options, page, api).toBuilder()
                .timeout(Collections.min(List.of(TIMEOUT, options.timeout())))
                .build();
        // Not through get(), since the built-in policy would send it to the host that is meant for browsers.
        Resource answer = Fetcher.read(fetcher.request(api, brief));
        return answer.status() == 200 && answer.mediaType().equals("application/json")
                ? RedditPages.read(answer.text(), page)
                        .map(draft -> draft.finish(address, options).status(200).build())
                : Optional.empty();
    }
}
