package dev.mdb.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.spi.BackendSettings;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Gets a page for {@link JsoupBackend}. It follows redirects itself, so that each host is sent only what is its own. */
final class PlainHttp {
    static final int MAX_BYTES = 32 << 20;

    private static final int MAX_REDIRECTS = 20;
    private static final Pattern CHARSET = Pattern.compile("(?i)charset=\"?(\\p{Alnum}[\\w.:-]*)");
    private static final Pattern LEFT_UNESCAPED = Pattern.compile("[ \"<>^`{|}\\\\]|%(?!\\p{XDigit}{2})");

    record Response(String url, int status, @Nullable String charset, ByteArrayOutputStream body) {}

    private final BackendSettings settings;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Set<Runnable> cancellers = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    PlainHttp(BackendSettings settings) {
        this.settings = settings;
    }

    static String host(String url) {
        return Optional.ofNullable(uri(url).getHost()).orElse("").toLowerCase(Locale.ROOT);
    }

    Response get(Target target, CaptureOptions options) {
        long deadline = System.nanoTime() + options.timeout().toNanos();
        try {
            URI own = uri(target.url());
            URI url = uri(settings.policy().rewrite(target.url()));
            for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
                ByteArrayOutputStream body = new ByteArrayOutputStream();
                HttpResponse<Void> response = send(request(url, own, options), body, deadline);
                Optional<String> next = response.headers().firstValue("Location");
                if (response.statusCode() / 100 != 3 || next.isEmpty()) {
                    String type = response.headers().firstValue("Content-Type").orElse("text/html");
                    if (!type.toLowerCase(Locale.ROOT).contains("html") && response.statusCode() < 400) {
                        throw failure(Kind.BAD_TARGET, target, "this is not a page, but " + type, null);
                    }
                    return new Response(url.toString(), response.statusCode(), charset(type), body);
                }
                url = url.resolve(uri(next.get()));
            }
            throw failure(Kind.NETWORK, target, "it redirects too many times", null);
        } catch (IllegalArgumentException e) {
            throw failure(Kind.BAD_TARGET, target, "it is, or leads to, no web address", null);
        } catch (TimeoutException e) {
            throw failure(Kind.TIMEOUT, target, "the page did not arrive in time", e);
        } catch (CancellationException e) {
            throw failure(Kind.CANCELLED, target, "mdb was closed", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(Kind.CANCELLED, target, "interrupted", e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof MdbException own ? own : translated(target, e);
        }
    }

    void requireOpen() {
        if (closed) {
            throw new MdbException(Kind.CANCELLED, null, "mdb was closed", "make a new one");
        }
    }

    void close() {
        closed = true;
        cancellers.forEach(Runnable::run);
    }

    static MdbException tooLarge() {
        return new MdbException(Kind.TOO_LARGE, null, "the page is over " + (MAX_BYTES >> 20) + " MiB", "download it");
    }

    private HttpRequest request(URI url, URI own, CaptureOptions options) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url);
        if (options.privateMode()) {
            request.header("DNT", "1").header("Sec-GPC", "1");
        } else {
            String cookies = cookies(url);
            if (!cookies.isEmpty()) {
                request.header("Cookie", cookies);
            }
        }
        if (url.getScheme().equals(own.getScheme()) && url.getAuthority().equals(own.getAuthority())) {
            options.headers().forEach(request::setHeader);
        }
        return request.build();
    }

    private String cookies(URI url) {
        return settings.cookies().stream()
                .flatMap(provider -> provider.cookiesFor(host(url.toString())).stream())
                .filter(cookie -> !cookie.secure() || url.getScheme().equals("https"))
                .filter(cookie ->
                        (url.getRawPath() + "/").startsWith(cookie.path().replaceFirst("/?$", "/")))
                .map(cookie -> cookie.name() + "=" + cookie.value())
                .collect(joining("; "));
    }

    /** The client's own timeout ends at the headers, so the whole exchange is waited for instead. */
    private HttpResponse<Void> send(HttpRequest request, ByteArrayOutputStream body, long deadline)
            throws ExecutionException, InterruptedException, TimeoutException {
        CompletableFuture<HttpResponse<Void>> outcome = new CompletableFuture<>();
        Runnable canceller = () -> outcome.cancel(true);
        cancellers.add(canceller);
        CompletableFuture<HttpResponse<Void>> exchange =
                client.sendAsync(request, HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> {
                    part.ifPresent(body::writeBytes);
                    if (body.size() > MAX_BYTES) {
                        outcome.completeExceptionally(tooLarge());
                    }
                }));
        try {
            requireOpen();
            return exchange.applyToEither(outcome, response -> response)
                    .get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } finally {
            exchange.cancel(true);
            cancellers.remove(canceller);
        }
    }

    private static MdbException translated(Target target, ExecutionException failure) {
        Kind kind = Kind.NETWORK;
        String problem = "the connection failed";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CancellationException) {
                return failure(Kind.CANCELLED, target, "mdb was closed", failure);
            } else if (cause instanceof UnresolvedAddressException) {
                return failure(Kind.DNS, target, "the name does not resolve", failure);
            } else if (cause instanceof SSLException) {
                return failure(Kind.TLS, target, "the certificate or handshake is bad", failure);
            } else if (cause instanceof ConnectException) {
                kind = Kind.REFUSED;
                problem = "the connection was refused";
            }
        }
        return failure(kind, target, problem, failure);
    }

    private static MdbException failure(Kind kind, Target target, String problem, @Nullable Throwable cause) {
        return new MdbException(kind, target.toString(), problem, "check the address, and try again", cause);
    }

    private static @Nullable String charset(String contentType) {
        Matcher named = CHARSET.matcher(contentType);
        return named.find() && Charset.isSupported(named.group(1)) ? named.group(1) : null;
    }

    /** Browsers, and so servers, leave characters unescaped that URI refuses. */
    private static URI uri(String address) {
        return URI.create(LEFT_UNESCAPED
                .matcher(address)
                .replaceAll(c -> URLEncoder.encode(c.group(), UTF_8).replace("+", "%20")));
    }
}
