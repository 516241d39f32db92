package dev.mdb.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** Asks the Wayback Machine's availability API for the snapshot of an address that is closest to now. */
final class Wayback {
    private static final Duration TIMEOUT = Duration.ofSeconds(6);
    private static final Pattern SNAPSHOT = Pattern.compile("(https?://[^/]+/web/\\d{4,14})[a-z_]*/(.+)");

    /**
     * @param address where the page is, as it was saved and without the archive's toolbar
     * @param original the address that was saved
     */
    record Snapshot(String address, String original) {}

    private Wayback() {}

    static Optional<Snapshot> closest(Fetcher fetcher, String service, String url, CaptureOptions options) {
        HttpUrl question = Urls.of(service)
                .newBuilder()
                .addQueryParameter("url", Urls.page(Urls.of(url)).toString())
                .build();
        Resource answer = fetcher.get(
                question.toString(), options.toBuilder().timeout(TIMEOUT).build());
        if (answer.status() != 200) {
            throw Failures.status(service, answer.status());
        }
        JsonNode closest;
        try {
            closest = new ObjectMapper().readTree(answer.text()).at("/archived_snapshots/closest");
        } catch (IOException e) {
            throw new MdbException(Kind.NETWORK, service, "the answer is not JSON", "try again later", e);
        }
        Matcher parts = SNAPSHOT.matcher(closest.path("url").asText(""));
        if (!closest.path("available").asBoolean() || !parts.matches()) {
            return Optional.empty();
        }
        // The service names its snapshots with http, though it serves them over https.
        String stem = question.isHttps() ? parts.group(1).replaceFirst("^http:", "https:") : parts.group(1);
        return Optional.of(new Snapshot(stem + "id_/" + parts.group(2), parts.group(2)));
    }
}
