package dev.mdb.cdp.internal.browser;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.CdpTransport;
import dev.mdb.cdp.internal.wire.Deadline;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.RawValues;
import dev.mdb.cdp.internal.wire.Urls;
import dev.mdb.cdp.internal.wire.WebSocketTransport;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Connects to a browser that is already running. */
public final class Endpoints {
    /** The file in a profile with the browser's port on its first line, and its WebSocket path on the second. */
    static final String PORT_FILE = "DevToolsActivePort";

    /** The ports that people choose. A browser that is given its port writes no such file. */
    static final List<Integer> USUAL_PORTS = List.of(9222, 9223);

    private static final int HTTP_TIMEOUT_MILLIS = 5_000;
    // The browser may hold the handshake while it asks its user.
    private static final Duration HANDSHAKE_TIMEOUT = Duration.ofSeconds(45);
    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[[^]]+]|[\\w.-]+):\\d{1,5}/?");
    private static final Pattern ADDRESS = Pattern.compile("(?i)(https?|wss?)://.*");
    private static final String SWITCH_ON = "switch on remote debugging at chrome://inspect/#remote-debugging, "
            + "or start the browser with --remote-debugging-port=9222 and a --user-data-dir of its own";

    private Endpoints() {}

    /** Connects to this endpoint and no other. */
    static CdpTransport connect(String endpoint) {
        String text = endpoint.strip();
        try {
            return (isAddress(text) ? connectTo(address(text)) : connectToProfile(Path.of(text)))
                    .orElseThrow(
                            () -> Failures.of(Kind.NO_BROWSER, "no browser is listening at " + shown(text), SWITCH_ON));
        } catch (IllegalArgumentException e) {
            throw notAnEndpoint(text);
        }
    }

    /**
     * Connects to the first of these profiles whose browser is running, or else to the first of these ports on loopback
     * that a browser listens on. A port file can outlive its browser.
     */
    public static CdpTransport discover(List<Path> profiles, List<Integer> ports) {
        for (Path profile : profiles) {
            Optional<CdpTransport> found = connectToProfile(profile);
            if (found.isPresent()) {
                return found.get();
            }
        }
        for (int port : ports) {
            Optional<CdpTransport> found = connectIfBrowser(address(Integer.toString(port)));
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw Failures.of(
                Kind.NO_BROWSER,
                "no running browser accepts remote debugging, in its usual profile or on the ports " + ports,
                SWITCH_ON);
    }

    private static Optional<CdpTransport> connectIfBrowser(URI address) {
        try {
            return connectTo(address);
        } catch (MdbException e) {
            // Some other program has the port.
            if (e.getCause() instanceof IOException || e.getCause() instanceof UncheckedIOException) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** Refuses text that can name no browser, without connecting. */
    static void check(String endpoint) {
        String text = endpoint.strip();
        try {
            if (isAddress(text)
                    ? address(text).getPort() > 65_535
                    : text.isEmpty() || !Files.isDirectory(Path.of(text))) {
                throw notAnEndpoint(text);
            }
        } catch (IllegalArgumentException e) {
            throw notAnEndpoint(text);
        }
    }

    private static boolean isAddress(String text) {
        return isPort(text)
                || HOST_AND_PORT.matcher(text).matches()
                || ADDRESS.matcher(text).matches();
    }

    private static boolean isPort(String text) {
        return text.matches("\\d{1,5}") && Integer.parseInt(text) <= 65_535;
    }

    private static URI address(String text) {
        URI address =
                URI.create(isPort(text) ? "http://127.0.0.1:" + text : text.contains("://") ? text : "http://" + text);
        if (address.getHost() == null) {
            throw new IllegalArgumentException("no host");
        }
        return address;
    }

    private static Optional<CdpTransport> connectToProfile(Path profile) {
        List<String> lines;
        try (InputStream in = Files.newInputStream(profile.resolve(PORT_FILE))) {
            lines = new String(in.readNBytes(1024), StandardCharsets.UTF_8)
                    .lines()
                    .map(String::strip)
                    .toList();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
        if (lines.size() < 2 || !isPort(lines.get(0)) || !lines.get(1).matches("/[\\w/-]*")) {
            return Optional.empty();
        }
        // The path names one run of one browser, so another that has since taken the port does not pass for it.
        return handshake(URI.create("ws://127.0.0.1:" + lines.get(0) + lines.get(1)));
    }

    private static Optional<CdpTransport> connectTo(URI address) {
        String scheme = address.getScheme().toLowerCase(Locale.ROOT);
        if (scheme.startsWith("ws")) {
            return handshake(address);
        }
        // The browser may be behind a forwarded port, so of the address that it reports only the path is used.
        String base = (scheme.equals("https") ? "wss://" : "ws://") + address.getRawAuthority();
        return socketPath(address).flatMap(path -> handshake(URI.create(base + path)));
    }

    private static Optional<String> socketPath(URI address) {
        try {
            HttpURLConnection request =
                    (HttpURLConnection) address.resolve("/json/version").toURL().openConnection(Proxy.NO_PROXY);
            request.setConnectTimeout(HTTP_TIMEOUT_MILLIS);
            request.setReadTimeout(HTTP_TIMEOUT_MILLIS);
            request.setInstanceFollowRedirects(false);
            try {
                if (request.getResponseCode() == HttpURLConnection.HTTP_FORBIDDEN) {
                    throw notAllowed();
                }
                if (request.getResponseCode() == HttpURLConnection.HTTP_NOT_FOUND) {
                    // A browser whose debugging was switched on in its settings hides /json.
                    return Optional.of("/devtools/browser");
                }
                String socket = RawValues.ofUtf8(
                                ByteBuffer.wrap(request.getInputStream().readNBytes(1 << 16)))
                        .get("webSocketDebuggerUrl")
                        .asString();
                return Optional.ofNullable(URI.create(socket).getRawPath()).filter(path -> !path.isEmpty());
            } finally {
                request.disconnect();
            }
        } catch (ConnectException e) {
            return Optional.empty();
        } catch (IOException | UncheckedIOException e) {
            throw new MdbException(
                    Kind.NO_BROWSER,
                    null,
                    shown(address.toString()) + " does not answer as a browser does",
                    "check the host and port",
                    e);
        }
    }

    private static Optional<CdpTransport> handshake(URI socket) {
        try {
            return Optional.of(new WebSocketTransport(socket, Deadline.after(HANDSHAKE_TIMEOUT)));
        } catch (MdbException e) {
            if (e.kind() == Kind.CANCELLED) {
                throw e;
            }
            if (e.kind() == Kind.TIMEOUT || isForbidden(e)) {
                throw notAllowed();
            }
            return Optional.empty();
        }
    }

    private static boolean isForbidden(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof WebSocketHandshakeException refused) {
                return refused.getResponse().statusCode() == HttpURLConnection.HTTP_FORBIDDEN;
            }
        }
        return false;
    }

    private static MdbException notAllowed() {
        return Failures.of(
                Kind.NO_BROWSER,
                "the browser is running, but its \"Allow remote debugging\" prompt has not been accepted",
                "choose Allow in the browser's window, and try again");
    }

    private static MdbException notAnEndpoint(String text) {
        return Failures.of(
                Kind.BAD_SETTING,
                "\"" + shown(text) + "\" names no browser to attach to",
                "give a port, host:port, an http or ws address, or a profile folder");
    }

    // The address of a remote browser may carry a token.
    private static String shown(String endpoint) {
        return Urls.withoutQuery(endpoint).replaceFirst("//[^/]*@", "//");
    }
}
