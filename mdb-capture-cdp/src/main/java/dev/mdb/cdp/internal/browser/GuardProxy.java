package dev.mdb.cdp.internal.browser;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.cdp.internal.wire.Threads;
import dev.mdb.spi.AddressGuard;
import dev.mdb.spi.Addresses;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Enforces an {@link AddressGuard} as a SOCKS5 proxy (RFC 1928) on loopback, through which the browser makes every
 * connection. The browser passes names unresolved, and this dials the very address that the guard approved. That
 * covers redirects, frames, workers and WebSockets alike, and leaves no second look-up to answer differently.
 */
final class GuardProxy {
    private static final System.Logger LOG = System.getLogger(GuardProxy.class.getName());
    private static final int CONNECT_TIMEOUT_MILLIS = 10_000;
    static final int ACCEPT_PAUSE_MILLIS = 100;
    // Each connection takes two.
    private static final int MAX_THREADS = 2048;
    private static final int FAILURES_KEPT = 1024;

    private static final int VERSION = 5;
    private static final int CONNECT = 1;
    private static final int BY_NAME = 3;
    private static final byte[] NO_AUTHENTICATION = {VERSION, 0};
    private static final byte[] GRANTED = {VERSION, 0, 0, 1, 0, 0, 0, 0, 0, 0};
    private static final byte[] DENIED = {VERSION, 2, 0, 1, 0, 0, 0, 0, 0, 0};

    private record Destination(String host, int port) {}

    private final AddressGuard guard;
    private final ServerSocket server;
    private final ExecutorService threads = new ThreadPoolExecutor(
            0, MAX_THREADS, 10, TimeUnit.SECONDS, new SynchronousQueue<>(), task -> Threads.daemon(task, "mdb-guard"));
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    // The browser reports only that the proxy said no, so the reasons are kept here, oldest first.
    private final Map<Destination, MdbException> failures = new LinkedHashMap<>();

    private GuardProxy(AddressGuard guard, ServerSocket server) {
        this.guard = guard;
        this.server = server;
    }

    static GuardProxy start(AddressGuard guard) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        return start(guard, new ServerSocket(0, 256, loopback));
    }

    static GuardProxy start(AddressGuard guard, ServerSocket server) {
        GuardProxy proxy = new GuardProxy(guard, server);
        proxy.threads.execute(proxy::acceptAll);
        return proxy;
    }

    int port() {
        return server.getLocalPort();
    }

    /** Why the last connection for this address was not made, if it was not. */
    synchronized Optional<MdbException> failureOf(String url) {
        return Optional.ofNullable(
                failures.get(new Destination(Addresses.host(url).replaceAll("[\\[\\]]", ""), Addresses.port(url))));
    }

    void close() {
        closeQuietly(server);
        threads.shutdownNow();
        sockets.forEach(GuardProxy::closeQuietly);
    }

    private void acceptAll() {
        while (!server.isClosed()) {
            try {
                Socket browser = server.accept();
                sockets.add(browser);
                try {
                    threads.execute(() -> serve(browser));
                } catch (RejectedExecutionException e) {
                    release(browser);
                }
            } catch (IOException e) {
                LOG.log(System.Logger.Level.DEBUG, "The guard's proxy did not accept a connection", e);
                // What made it fail, such as a lack of file descriptors, would do so again at once.
                try {
                    Thread.sleep(ACCEPT_PAUSE_MILLIS);
                } catch (InterruptedException closing) {
                    Thread.currentThread().interrupt();
                    return;
                }
            }
        }
    }

    private void serve(Socket browser) {
        try {
            Destination destination = handshake(browser);
            Socket site;
            try {
                site = dial(destination);
            } catch (MdbException e) {
                remember(destination, e);
                browser.getOutputStream().write(DENIED);
                return;
            }
            forget(destination);
            try {
                browser.getOutputStream().write(GRANTED);
                threads.execute(() -> relay(site, browser));
                relay(browser, site);
            } finally {
                release(site);
            }
        } catch (IOException | RejectedExecutionException e) {
            LOG.log(System.Logger.Level.DEBUG, "A guarded connection ended early", e);
        } finally {
            release(browser);
        }
    }

    private static Destination handshake(Socket browser) throws IOException {
        browser.setSoTimeout(CONNECT_TIMEOUT_MILLIS);
        browser.setTcpNoDelay(true);
        DataInputStream in = new DataInputStream(browser.getInputStream());
        expect(in, VERSION);
        in.skipNBytes(in.readUnsignedByte());
        browser.getOutputStream().write(NO_AUTHENTICATION);
        // Chromium sends even a literal address as a name.
        expect(in, VERSION, CONNECT, 0, BY_NAME);
        String host = new String(in.readNBytes(in.readUnsignedByte()), StandardCharsets.US_ASCII);
        int port = in.readUnsignedShort();
        browser.setSoTimeout(0);
        return new Destination(host, port);
    }

    private static void expect(DataInputStream in, int... bytes) throws IOException {
        for (int expected : bytes) {
            if (in.readUnsignedByte() != expected) {
                throw new IOException("not a SOCKS5 request to connect by name");
            }
        }
    }

    private Socket dial(Destination to) {
        for (InetAddress address : approvedAddresses(to)) {
            Socket site = new Socket(Proxy.NO_PROXY);
            sockets.add(site);
            try {
                site.setTcpNoDelay(true);
                site.connect(new InetSocketAddress(address, to.port()), CONNECT_TIMEOUT_MILLIS);
                return site;
            } catch (IOException e) {
                LOG.log(System.Logger.Level.DEBUG, "{0} does not answer: {1}", address, e);
                release(site);
            }
        }
        throw Failures.network("ERR_CONNECTION_REFUSED");
    }

    // One forbidden address spoils the name: a mixed answer is how rebinding is attempted.
    private List<InetAddress> approvedAddresses(Destination to) {
        Optional<String> refusal;
        List<InetAddress> addresses;
        try {
            addresses = List.copyOf(guard.resolve(to.host()));
            refusal = addresses.stream()
                    .flatMap(address -> guard.refusal(to.host(), address, to.port()).stream())
                    .findFirst();
        } catch (UnknownHostException e) {
            throw Failures.network("ERR_NAME_NOT_RESOLVED");
        } catch (RuntimeException e) {
            throw new MdbException(Kind.BLOCKED, null, "the address guard failed (" + e + ")", "correct the guard", e);
        }
        if (refusal.isPresent()) {
            throw Failures.blocked(to.host() + " (" + refusal.get() + ")");
        }
        if (addresses.isEmpty()) {
            throw Failures.network("ERR_NAME_NOT_RESOLVED");
        }
        return addresses;
    }

    // The browser closes a connection as soon as it reads its end, which ends the other direction too.
    private void relay(Socket from, Socket to) {
        try {
            from.getInputStream().transferTo(to.getOutputStream());
            to.shutdownOutput();
        } catch (IOException e) {
            release(from);
            release(to);
        }
    }

    private synchronized void remember(Destination destination, MdbException failure) {
        failures.remove(destination);
        failures.put(destination, failure);
        if (failures.size() > FAILURES_KEPT) {
            failures.remove(failures.keySet().iterator().next());
        }
    }

    private synchronized void forget(Destination destination) {
        failures.remove(destination);
    }

    private void release(Socket socket) {
        sockets.remove(socket);
        closeQuietly(socket);
    }

    private static void closeQuietly(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "Could not close a socket", e);
        }
    }
}
